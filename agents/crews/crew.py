"""Workers on this machine."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent import futures
from typing import Protocol, Self, TypeVar

from mechgym.core.errors import InputError, whole_number

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)

MAX_WORKERS = 4096
TRIES = 4  # of a job whose workers keep dying
JOBS_A_WORKER = 2  # that are given out at a time, so that a worker never waits and memory stays small


class Job(Protocol[R_co]):
    """It pickles, needs none of this machine's files, and may be run twice."""

    @property
    def frees_the_gil(self) -> bool: ...

    def run(self) -> R_co: ...


def checked_workers(workers: int | None) -> int:
    """By default, one for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if workers is None else whole_number("the number of workers", workers, 1, MAX_WORKERS)


def workers_lost() -> InputError:
    return InputError(f"workers died {TRIES} times over one job: it may run out of memory, or its agent may crash")


class Crew:
    """Threads, which start at once, for jobs of machine code, and processes for any other."""

    def __init__(self, workers: int | None = None) -> None:
        self._workers = checked_workers(workers)
        self._processes: futures.ProcessPoolExecutor | None = None

    def run(self, jobs: Sequence[Job[R]]) -> Iterator[tuple[int, R]]:
        """Each job's number and result, once, as it is finished."""
        if min(self._workers, len(jobs)) <= 1:
            yield from enumerate(job.run() for job in jobs)
        elif all(job.frees_the_gil for job in jobs):
            with futures.ThreadPoolExecutor(self._workers) as threads:
                yield from self._deal(threads, dict(enumerate(jobs)))
        else:
            yield from self._run_in_processes(dict(enumerate(jobs)))

    def _run_in_processes(self, left: dict[int, Job[R]]) -> Iterator[tuple[int, R]]:
        deaths = 0
        while left:
            spawning = multiprocessing.get_context("spawn")
            self._processes = self._processes or futures.ProcessPoolExecutor(self._workers, spawning, _enlist)
            try:
                for number, result in self._deal(self._processes, dict(left)):
                    del left[number]
                    deaths = 0
                    yield number, result
            except futures.BrokenExecutor:
                self.dismiss()
                if (deaths := deaths + 1) == TRIES:
                    raise workers_lost() from None

    def _deal(self, workers: futures.Executor, jobs: dict[int, Job[R]]) -> Iterator[tuple[int, R]]:
        waiting, running = iter(jobs.items()), dict[futures.Future[R], int]()
        try:
            while True:
                room = JOBS_A_WORKER * self._workers - len(running)
                running |= {workers.submit(job.run): number for number, job in itertools.islice(waiting, room)}
                if not running:
                    return
                for done in futures.wait(running, return_when=futures.FIRST_COMPLETED).done:
                    yield running.pop(done), done.result()
        finally:
            for future in running if isinstance(workers, futures.ThreadPoolExecutor) else ():
                future.cancel()

    def dismiss(self) -> None:
        """At once, whatever they are doing."""
        if self._processes is not None:
            for process in list(self._processes._processes.values()):  # it has `kill_workers` only from Python 3.14
                process.kill()
            self._processes.shutdown()
            self._processes = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss()


def _enlist() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
