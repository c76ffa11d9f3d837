"""What a stranger installs: a wheel or a git URL, in a clean environment, used from elsewhere, and read-only."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
import yaml

import mechgym
from tests.apart import UNSHARE, skip_without_namespaces

ROOT = Path(__file__).parents[1]
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
CONSTRAINTS = "--constraint", ROOT / "constraints.txt"
RECIPE = ROOT / "tests" / "stored" / "format-1" / "files" / "recipe.yaml"
READ_ONLY = 'mount --bind -o ro "$0" "$0" && ! touch "$0/x" 2>/dev/null && exec "$@"'


def run(*command, **more):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **more)


def succeed(*command, **more):
    done = run(*command, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def sources_in(root, folders):
    files = (path for folder in folders for path in (root / folder).rglob("*") if "__pycache__" not in path.parts)
    return sorted(path.name for path in files if path.is_file())


def test_every_package_is_listed():
    found = [
        ".".join([name, *path.parent.relative_to(ROOT / folder).parts])
        for name, folder in SETUP["package-dir"].items()
        for path in (ROOT / folder).rglob("*.py")
    ]
    assert set(found) == set(SETUP["packages"])


def test_the_citation_is_of_this_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == mechgym.__version__


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What would be committed now."""
    folder = tmp_path_factory.mktemp("repository")
    for name in succeed("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for words in (["init"], ["add", "."], ["-c", "user.name=x", "-c", "user.email=x@x.invalid", "commit", "-m", "x"]):
        succeed("git", *words, cwd=folder)
    return folder


def as_wheel(repository, folder):
    succeed(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, repository)
    return next(folder.glob("*.whl")).as_uri()


def as_git_url(repository, folder):
    return f"git+file://localhost{repository}"  # older versions of pip want a host


@pytest.mark.slow
@pytest.mark.parametrize("source_of", [as_wheel, as_git_url])
def test_it_installs_and_works_from_another_folder(source_of, repository, tmp_path):
    skip_without_namespaces()
    source, installed, elsewhere = source_of(repository, tmp_path), tmp_path / "venv", tmp_path / "elsewhere"
    venv.create(installed)
    elsewhere.mkdir()
    clean = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}

    def install(requirement):
        pip = sys.executable, "-m", "pip", "--python", installed / "bin" / "python"
        succeed(*pip, "install", "--no-compile", *CONSTRAINTS, requirement, env=clean)

    def command(*arguments):
        words = *UNSHARE, "sh", "-c", READ_ONLY, installed, installed / "bin" / "mechgym", *arguments
        return run(*words, cwd=elsewhere, env=clean)

    install(f"mechgym @ {source}")
    [package] = installed.glob("lib/*/site-packages/mechgym")
    assert sources_in(package, ["."]) == sources_in(repository, SETUP["package-dir"].values())
    assert {path.name for path in package.parent.glob("mechgym-*/licenses/*")} == {"LICENSE", "NOTICE"}
    for extra, arguments in {
        "train": ["train"],
        "play": ["play"],
        "ray": ["evaluate", "delta-dust-duel", "random", "random", "--ray"],
        "minari": ["export", "delta-dust-duel", "--dataset=mine-v0"],
    }.items():
        refused = command(*arguments)
        assert (refused.returncode, f"install the {extra} extra" in refused.stderr) == (2, True)
    assert command("watch", "battletech-duel", "champion", "brawler", "--out=duel.html").returncode == 0
    assert (elsewhere / "duel.html").stat().st_size > 10_000
    install(f"mechgym[train] @ {source}")
    assert command("train", RECIPE, "--out=run").returncode == 0
    match = command("evaluate", "delta-dust-duel", "run", "random", "--games=4", "--json", "--out=report")
    assert json.loads(match.stdout)["games"] == 4
