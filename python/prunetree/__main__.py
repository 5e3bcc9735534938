"""The `prunetree` command."""

import signal
import sys

from ._core import run_command


def main() -> None:
    # The command handles Ctrl-C itself, which Python's own handler would hide from it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["prunetree", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
