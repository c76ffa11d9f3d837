"""Run a script where it can reach nothing: in a network namespace that has only loopback. Ray starts nowhere else."""

import runpy
import shutil
import socket
import subprocess
import sys

import pytest

UNSHARE = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
LOOPBACK_UP = ["ip", "link", "set", "lo", "up"]


def skip_without_namespaces():
    has_tools = all(map(shutil.which, ("unshare", "ip")))
    if not has_tools or subprocess.run([*UNSHARE, *LOOPBACK_UP], capture_output=True).returncode != 0:
        pytest.skip("this is only run in namespaces of its own, and none can be made here")


def run_apart(script, *arguments, cwd):
    """Returns what it printed."""
    skip_without_namespaces()
    command = [*UNSHARE, sys.executable, "-P", __file__, script, *arguments]
    return subprocess.run(command, cwd=cwd, check=True, timeout=600, stdout=subprocess.PIPE, text=True).stdout


def main():
    from mechgym.agents.crews.ray_crew import kept_to_itself

    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
    subprocess.run(LOOPBACK_UP, check=True)
    sys.argv = sys.argv[1:]
    with kept_to_itself():
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
