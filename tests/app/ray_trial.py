"""Run commands on a Ray cluster of two nodes. `test_ray.py` starts this in a network namespace that has only loopback.

The users' files lie on a disk that only the commands see. One node is lost during the first, as is one worker.
"""

import shlex
import subprocess
import sys
import time
from pathlib import Path

from ray.cluster_utils import Cluster

PRIVATE = "mount -t tmpfs none private && cp -r files/. private && cd private && exec "


def start(arguments, *more):
    command = shlex.join([sys.executable, "-m", "mechgym", *shlex.split(arguments), *more])
    return subprocess.Popen(["unshare", "--mount", "sh", "-c", PRIVATE + command])


def main(first, *others):
    size = {"num_cpus": 1, "object_store_memory": 100 * 2**20}
    cluster = Cluster(initialize_head=True, head_node_args={**size, "include_dashboard": False})
    second = cluster.add_node(**size)
    process = start(first, "--ray", cluster.address)
    while not list(Path("there").glob(".unfinished/*.bin")):
        assert process.poll() is None
        time.sleep(0.02)
    cluster.remove_node(second, allow_graceful=False)
    assert not Path("there/results.json").exists()
    assert process.wait() == 0
    for arguments in others[:-1]:
        assert start(arguments, "--ray", cluster.address).wait() == 0
    cluster.shutdown()
    assert start(others[-1], "--ray", "--workers=1").wait() == 0


if __name__ == "__main__":
    main(*sys.argv[1:])
