L = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner(b):
    for i, j, k in L:
        if b[i] != "." and b[i] == b[j] == b[k]:
            return b[i]


def free(b):
    return [i for i in range(9) if b[i] == "."]


def play(b, m, p):
    return b[:m] + p + b[m + 1 :]


def turn(b):
    return "X" if b.count("X") == b.count("O") else "O"


def over(b):
    return bool(winner(b)) or not free(b)


def util(b):
    return {"X": 1, "O": -1, None: 0}[winner(b)]
