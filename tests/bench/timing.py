"""Timing for the benchmarks in Python."""

import time


def fastest(*contenders, rounds=9):
    """They take turns and the best run counts, so that a busy moment spoils none."""

    def seconds(contender):
        start = time.perf_counter()
        contender()
        return time.perf_counter() - start

    times = [[seconds(it) for it in contenders] for _ in range(rounds)]
    return [min(column) for column in zip(*times)]
