"""Every reader of users' files: sound samples, how they are spoilt, and all that is then done with them."""

import contextlib
import functools
import json
import shutil
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import safetensors.numpy

import mechgym
from mechgym.agents.tensor_files import kind_of, read_tensors
from mechgym.agents.training.recipe import load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.cli import main
from mechgym.core.compiler import Mode, running
from mechgym.core.documents import Document
from mechgym.core.files import shipped, shipped_files
from mechgym.core.loading import load_scenario
from mechgym.reports.battles import scripts_in
from tests.conformance.games.battletech import workshop as battletech
from tests.conformance.games.untitled_mech import workshop as untitled_mech
from tests.conformance.soundness import check_telling
from tests.core.archives import zipped
from tests.fuzzing.edits import edited_bytes, edited_data, edited_text

STORED = Path(__file__).parents[1] / "stored" / "format-1"
FILES = STORED / "files"
DECISIONS, USUAL_ACTIONS = 60, 1000  # a larger board gets fewer
SMALL = {"board": {"width": 8, "height": 8}}


@dataclass(frozen=True)
class Reader:
    """`load` may raise `InputError`. Whatever it returns must then be fit for `use`, which may raise nothing."""

    file: str  # among a copy of the stored files
    samples: Callable
    edited: Callable
    load: Callable
    use: Callable = lambda loaded: None
    dumped: Callable = lambda content: content

    def opened(self, content, folder):
        """Returns None if it is refused."""
        data = self.dumped(content)
        (folder / self.file).write_bytes(data if isinstance(data, bytes) else data.encode(errors="surrogatepass"))
        with contextlib.chdir(folder), warnings.catch_warnings(action="ignore"), running(Mode.CHECKED):
            try:
                return self.load(self.file) or True
            except mechgym.InputError as error:
                assert str(error)  # noqa: PT017
                return None

    def tried(self, content, folder):
        if (loaded := self.opened(content, folder)) is not None:
            with contextlib.chdir(folder), warnings.catch_warnings(action="ignore"), running(Mode.CHECKED):
                self.use(loaded)
        return loaded is not None


def furnished(folder):
    shutil.copytree(FILES, folder, dirs_exist_ok=True)
    return folder


def play(scenario, agents=("tactician", "random", "brawler")):
    battle, players = mechgym.Battle(scenario, 0, record=True), list(map(mechgym.agent, agents))
    decisions = min(DECISIONS, 4 + DECISIONS * USUAL_ACTIONS // battle.scenario.spec.action_count)
    while not battle.over and battle.state.decisions < decisions:
        assert all(-1 <= table.min() <= table.max() <= 1 for table in battle.observe().values())
        battle.describe(action := players[battle.state.decisions % len(players)].act(battle))
        battle.step(action)
    check_telling(battle)


def _texts(*paths):
    return lambda: [Path(path).read_text(encoding="utf-8") for path in paths]


def _data(*paths):
    return lambda: [Document.read(path).data for path in paths]


def _plain(data):
    return json.loads(json.dumps(data))


def _as_settings(data):
    """JSON is YAML, but for its astral characters and its numbers that are not finite."""
    return json.dumps(data, ensure_ascii=False)


def _scenario_reader(game):
    """Its stored scenario, as it was written and with every default spelt out."""
    path = FILES / f"{game}.yaml"

    def samples():
        with warnings.catch_warnings(action="ignore"):
            return [Document.read(path).data, load_scenario(path).settings.as_data()]

    return Reader("mine.yaml", samples, edited_data, load_scenario, play, _as_settings)


def _duel(game, **settings):
    return lambda file: load_scenario({"game": game, **SMALL, "sides": [{"units": [file]}] * 2} | settings)


def _stored(scenario, **overrides):
    return lambda file: load_scenario(f"{scenario}.yaml", overrides=overrides)


def _designs(game, *more):
    return lambda: [*(Document.read(path).data for path in shipped_files(game).values()), *map(_plain, more)]


def _design_reader(game, samples):
    load = _duel(game)

    def spelt_out():
        model = type(load_scenario(f"{game.replace('_', '-')}-duel").settings).model_validate
        built = (model({"game": game, "sides": [[design], 1]}).sides[0].units[0].build for design in samples())
        return [{"game": game, **design} for design in samples()] + [design.as_data() for design in built]

    return Reader("unit.yaml", spelt_out, edited_data, load, play, _as_settings)


def _json_reader(file, samples=None):
    samples = samples or (lambda: [json.loads((FILES / file).read_text())])
    load = _duel("lancer", library="lancer-data", sides=[["ace.json"]] * 2)
    return Reader(file, samples, edited_data, load, play, json.dumps)


def _pilots():
    """Versions 2 and 3."""
    old, new = (json.loads((FILES / "ace.json").read_text()) for _ in range(2))
    frames, weapons = (json.loads((FILES / f"lancer-data/{name}.json").read_text()) for name in ("frames", "weapons"))
    new["mechs"][0]["frameData"] = frames[0]
    new["mechs"][0]["loadouts"][0]["mounts"][0]["slots"][0]["weapon"]["data"] = weapons[0]
    return [old, {"EXPORT_TYPE": "Save Pilot", "data": new}]


def _zip_of(*names):
    return lambda: [zipped({name.rpartition("/")[2]: (FILES / name).read_bytes() for name in names})]


def _checked(file):
    """`mechgym check` tries many files, and says which it refuses."""
    if main(["check", file, *["--library=."] * (Path(file).suffix in (".json", ".zip"))]) != 0:
        raise mechgym.InputError("refused")


def _recipes():
    return [*_data(FILES / "recipe.yaml")(), load_recipe(FILES / "recipe.yaml", {}).as_data()]


def _tensor_reader(name, load, use):
    """Its header is spoilt, and its tensors are left."""
    path = STORED / "run" / name

    def read():
        return read_tensors(path, kind_of(path), 1)

    def dumped(header):
        return safetensors.numpy.save(dict(read()[1]), {"mechgym": json.dumps(header)})

    return Reader(name, lambda: [read()[0]], edited_data, load, use, dumped)


def _play_policy(policy):
    with contextlib.suppress(mechgym.InputError):  # it may now be for another game
        play("delta-dust-duel", [policy])


@functools.cache
def _stored_recipe():
    return load_recipe(STORED / "run" / "recipe.yaml", {"steps": 2000})


def _resumed(file):
    from mechgym.agents.training.trainer import Trainer, checked_device

    trainer = Trainer(_stored_recipe(), checked_device("cpu"))
    trainer.resume(RunFolder(Path()))
    return trainer


def _train_on(trainer):
    with contextlib.suppress(mechgym.InputError):  # as by diverging
        trainer.train(RunFolder(Path("resumed")), until=max(trainer.run.progress.steps, 0) + 1)


def _show(replay):
    assert repr(replay)
    replay.save("replay.html")
    replay.save("replay.gif")
    with contextlib.suppress(mechgym.InputError):
        replay.battle()


def _with_flags(arguments):
    """A command's own words, with a line for each argument. They cannot hold a NUL."""
    words = Path(arguments).read_bytes().decode(errors="surrogateescape").replace("\0", "").split("\n")
    with contextlib.suppress(SystemExit):
        if main(["compare", "--games=2", "--workers=1", *words]) == 0:
            return
    raise mechgym.InputError("refused")


FLAGS = "2 x Kiln,ox.mtf\nlance.mul\n--library=.\n--set=max_rounds=2\n--set=board={width: 6, height: 6}"
FLAGS += "\n--vary=sides.0.units.0.gunnery=2,3\n--agent=search:2"
GAMES = ("battletech", "frame-zero", "lancer", "untitled-mech", "delta-dust")
MECHS = (battletech.ARCHER, battletech.RUNNER, battletech.BRUISER, battletech.ODDITY, FILES / "ox.mtf")
SHELVES = [f"lancer-data/{name}.json" for name in ("frames", "weapons", "systems", "talents")]
EVERY_QUIRK = {"optional_rules": ["quirks"], "inert": True}
READERS = {
    **{f"{game}-scenario": _scenario_reader(game) for game in GAMES},
    "yaml": Reader("mine.yaml", _texts(*sorted(FILES.glob("*.yaml"))), edited_text, _checked),
    "recipe": Reader("mine.yaml", _recipes, edited_data, _checked, dumped=_as_settings),
    "flags": Reader("flags.txt", lambda: [FLAGS], edited_text, _with_flags),
    "untitled-mech-design": _design_reader(
        "untitled_mech",
        _designs(
            "untitled_mech", untitled_mech.ARSENAL, untitled_mech.DIVER, untitled_mech.NESTER, untitled_mech.WIZARD
        ),
    ),
    "delta-dust-design": _design_reader("delta_dust", _designs("delta_dust", *_data(FILES / "gadfly.yaml")())),
    "battletech-mtf": Reader(
        "unit.mtf",
        _texts(*MECHS, *sorted(shipped("battletech", "mechs").iterdir())[::6]),
        edited_text,
        _duel("battletech", **EVERY_QUIRK),
        play,
    ),
    "battletech-board": Reader(
        "valley.board",
        _texts(FILES / "valley.board"),
        edited_text,
        _duel("battletech", board="valley.board", sides=[{"units": ["Kiln", "Midge"]}] * 2, inert=True),
        play,
    ),
    "battletech-mul": Reader("lance.mul", _texts(FILES / "lance.mul"), edited_text, _stored("battletech"), play),
    "lancer-pilot": _json_reader("ace.json", _pilots),
    **{f"lancer-{Path(file).stem}": _json_reader(file) for file in SHELVES},
    "lancer-json": Reader("ace.json", _texts(FILES / "ace.json"), edited_text, _checked),
    "lancer-pack": Reader("pack.lcp", _zip_of(*SHELVES, "lancer-data/lcp_manifest.json"), edited_bytes, _checked),
    "zip": Reader("library.zip", _zip_of("ox.mtf", "valley.board", "lance.mul"), edited_bytes, _checked),
    "policy": _tensor_reader("policy.safetensors", mechgym.agent, _play_policy),
    "checkpoint": _tensor_reader("checkpoint.safetensors", _resumed, _train_on),
    "safetensors": Reader(
        "policy.safetensors", lambda: [(STORED / "run/policy.safetensors").read_bytes()], edited_bytes, _checked
    ),
    "replay": Reader(
        "replay.json",
        lambda: [json.loads((STORED / "saved-game.json").read_text())],
        edited_data,
        mechgym.Replay.load,
        _show,
        json.dumps,
    ),
    "battles": Reader(
        "battles.csv",
        _texts(STORED / "report/battles.csv"),
        edited_text,
        lambda file: [script.play() for script in scripts_in(Path(file))],
    ),
}
