"""Draw the learning curves of several runs side by side.

python -m benchmarks.curves RUN... --out curves.png
"""

import argparse
import math
from pathlib import Path

from matplotlib.figure import Figure

from mechgym.agents.training.checkpoint import progress_in
from mechgym.agents.training.curve import plot_curve
from mechgym.agents.training.run_folder import RunFolder

_COLUMNS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("runs", metavar="RUN", nargs="+", type=Path, help="its folder, which names its curve")
    parser.add_argument("--out", type=Path, required=True)
    given = parser.parse_args()
    rows = math.ceil(len(given.runs) / _COLUMNS)
    figure = Figure(figsize=(4.2 * _COLUMNS, 3.4 * rows), dpi=100, layout="constrained")
    for number, run in enumerate(given.runs, 1):
        progress = progress_in(RunFolder(run).checkpoint)
        plot_curve(figure.add_subplot(rows, _COLUMNS, number), progress.curve, progress.trials, run.name)
    figure.savefig(given.out)


if __name__ == "__main__":
    main()
