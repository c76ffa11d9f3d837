"""Train a policy and score it against the bots: the same as `mechgym train`."""

import sys

from mechgym.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
