"""One module a subcommand, each with a `run` that takes the parsed arguments and returns the exit status."""

from pathlib import Path

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
LATEST_RUN = Path("<latest>")  # what a bare --resume stands for
