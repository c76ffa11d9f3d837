"""Workers on a Ray cluster. Ray itself gives a lost worker's job to another."""

import contextlib
import itertools
import logging
import os
import pickle
import site
import socket
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

from mechgym.agents.crews.crew import JOBS_A_WORKER, TRIES, Crew, Job, R, workers_lost
from mechgym.agents.crews.ledger import package_digest
from mechgym.core.compiler import shelf
from mechgym.core.errors import InputError, needs_extra

OWN_CLUSTER = "local"

_TRUE_HOME = "MECHGYM_HOME"
_QUIET = {"RAY_USAGE_STATS_ENABLED": "0"}
_ON_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # despite its name, this holds on every system
_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_COUNTS = 5  # of a cluster's cores, which may grow


@contextlib.contextmanager
def kept_to_itself() -> Iterator[None]:
    """The environment in which to import and start Ray, so that it listens on loopback and contacts nothing else.

    Even with its usage statistics off, Ray asks the clouds' metadata addresses where it is, unless its home has a
    cluster's configuration. So it is given a home that has an empty one.
    """
    with tempfile.TemporaryDirectory() as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        moved = {
            "HOME": home,
            _TRUE_HOME: str(Path.home()),
            "MECHGYM_CACHE": str(shelf.folder()),
            "PYTHONUSERBASE": site.getuserbase(),
        }
        with mock.patch.dict(os.environ, _QUIET | _ON_LOOPBACK | moved):
            yield


def _check_that_it_answers(address: str) -> None:
    """Ray would go on trying for many minutes."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if not (host and port.isdecimal()):
        raise InputError(f"a Ray address is HOST:PORT, ray://HOST:PORT or auto, not {address!r}")
    try:
        socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_CONNECT).close()
    except (OSError, OverflowError, UnicodeError) as error:
        raise InputError(f"no Ray cluster answers at {address}: {error}") from None


class RayCrew(Crew):
    """It joins the cluster at an address, or starts its own."""

    def __init__(self, address: str, workers: int | None) -> None:
        super().__init__(workers)
        self._is_limited, self._closing, is_own = workers is not None, contextlib.ExitStack(), address == OWN_CLUSTER
        if address not in (OWN_CLUSTER, "auto"):
            _check_that_it_answers(address)
        with self._closing as closing:
            closing.enter_context(kept_to_itself() if is_own else mock.patch.dict(os.environ, _QUIET))
            with needs_extra("ray", "--ray"):
                import ray
            own: dict[str, Any] = {"num_cpus": self._workers, "include_dashboard": False} if is_own else {}
            try:
                ray.init(address, log_to_driver=False, logging_level=logging.ERROR, **own)
            except (ConnectionError, RuntimeError, ValueError) as error:
                raise InputError(f"cannot use Ray at {address}: {' '.join(str(error).split())}") from None
            closing.callback(ray.shutdown)
            self._ray, self._closing = ray, closing.pop_all()

    def run(self, jobs: Sequence[Job[R]]) -> Iterator[tuple[int, R]]:
        ray, waiting, running = self._ray, enumerate(jobs), dict[Any, int]()
        task: Any = ray.remote(max_retries=TRIES - 1)(_work)
        while True:
            for number, job in itertools.islice(waiting, max(self._most_at_once() - len(running), 0)):
                running[task.remote(package_digest(), pickle.dumps(job))] = number
            if not running:
                return
            for done in ray.wait(list(running), timeout=_SECONDS_BETWEEN_COUNTS)[0]:
                yield running.pop(done), self._result_of(done)

    def _most_at_once(self) -> int:
        cores = int(self._ray.cluster_resources().get("CPU", 0))
        return self._workers if self._is_limited else JOBS_A_WORKER * max(cores, 1)

    def _result_of(self, done: Any) -> Any:
        errors = self._ray.exceptions
        try:
            return self._ray.get(done)
        except errors.RayTaskError as error:
            if isinstance(error.cause, InputError):
                raise error.cause from None
            if "No module named" in str(error):
                raise InputError(f"a Ray worker lacks a package: {str(error).strip().splitlines()[-1]}") from None
            raise
        except (errors.WorkerCrashedError, errors.NodeDiedError, errors.OutOfMemoryError):
            raise workers_lost() from None

    def dismiss(self) -> None:
        self._closing.close()


def _work(digest: str, job: bytes) -> Any:
    if digest != package_digest():
        raise InputError(
            f"the Ray worker on {socket.gethostname()} has another mechgym: install the same on every node"
        )
    if _TRUE_HOME in os.environ:  # a user's agent may look there
        os.environ["HOME"] = os.environ[_TRUE_HOME]
    return pickle.loads(job).run()
