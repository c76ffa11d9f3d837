"""The folder into which a command writes its results, and keeps its work until then."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import filelock

from mechgym.agents.arena.tournament import Fixture
from mechgym.core.errors import InputError
from mechgym.core.files import write_atomically
from mechgym.reports.battles import BATTLES_FILE, as_csv
from mechgym.reports.summaries import Data

RESULTS_FILE, REPORT_FILE = "results.json", "report.html"


@dataclass(frozen=True)
class ResultsFolder:
    path: Path

    @property
    def unfinished(self) -> Path:
        return self.path / ".unfinished"

    @contextlib.contextmanager
    def claimed(self) -> Iterator["ResultsFolder"]:
        """By one command at a time. Files of its own names are overwritten only if one was killed as it wrote them."""
        lock = filelock.FileLock(self.unfinished / "lock", blocking=False)
        try:
            for file in (self.path / name for name in (RESULTS_FILE, BATTLES_FILE, REPORT_FILE)):
                if file.exists() and not self.unfinished.exists():
                    raise InputError(f"this would overwrite {file}: move it, or choose another --out")
            self.unfinished.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            raise InputError(f"another command is writing to {self.path}: choose another --out") from None
        except OSError as error:
            raise self._unwritable(error) from None
        try:
            yield self
        finally:
            lock.release()

    def write(self, data: Data, fixtures: Sequence[Fixture], page: bytes) -> None:
        files = {BATTLES_FILE: as_csv(fixtures), REPORT_FILE: page, RESULTS_FILE: f"{json.dumps(data)}\n".encode()}
        try:
            for name, contents in files.items():
                write_atomically(self.path / name, contents)
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(f"{self.path}: cannot write results here: {error.strerror}")
