import json

import pytest

from mechgym.cli import main


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Run `mechgym` in an empty folder. Returns the exit status, and what it printed to each stream."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def answer(command):
    """What a command that must succeed prints with --json."""

    def run(*arguments):
        status, printed, _ = command(*arguments, "--json")
        assert status == 0
        return json.loads(printed)

    return run


@pytest.fixture
def refusal(command):
    """The one message with which a command must fail."""

    def run(*arguments):
        status, printed, errors = command(*arguments)
        [message] = [line for line in errors.splitlines() if "(once)" not in line]
        assert (status, printed) == (2, "")
        return message

    return run
