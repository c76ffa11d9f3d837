"""A battle that can be watched, and kept."""

import functools
import html
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pydantic

import mechgym
from mechgym.agents.names import agent, is_policy
from mechgym.agents.policies.player import LearnedPlayer
from mechgym.core.battle import Battle
from mechgym.core.errors import InputError
from mechgym.core.files import path_of, read_bytes, text_of, write_atomically
from mechgym.core.logs import DEFAULT_ACTION, moves_in
from mechgym.core.players import name_of
from mechgym.core.scripts import Script
from mechgym.viewer.choices import insight_of
from mechgym.viewer.gif import gif_of
from mechgym.viewer.page import page_of
from mechgym.viewer.recorder import Recorder
from mechgym.viewer.reel import Reel

FORMAT = 1
SUFFIXES = (".json", ".html", ".gif")

_KIND = "mechgym replay"
_MOST_BYTES = 512 * 2**20
_UNNAMED = "a player"
_NOTEBOOK_HEIGHT = 720


class _Stored(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(allow_inf_nan=False, ser_json_inf_nan="null")

    kind: str = _KIND
    format: int = FORMAT
    version: str
    script: Script
    reel: Reel


class Signature(NamedTuple):
    """The name of a player who is not to be looked for."""

    name: str


def _name_of(given: object) -> str:
    if given is None or isinstance(given, str | os.PathLike):
        return _UNNAMED if given is None else os.fspath(given)
    return name_of(given)


def _policy_in(given: object) -> LearnedPlayer | None:
    player = agent(given) if isinstance(given, str | os.PathLike) and is_policy(os.fspath(given)) else given
    return player if isinstance(player, LearnedPlayer) else None


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: a replay is saved as {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}")


class Replay:
    """Of a battle that was made with `record=True`, as far as it has got. In a notebook, it shows itself.

    `agents` says who played each side. Where that is a trained policy, its thoughts are shown too.
    """

    def __init__(self, battle: Battle, agents: Sequence[object] | None = None) -> None:
        if not isinstance(battle, Battle):
            raise InputError("a replay is made of a Battle, such as env.unwrapped.battle, with record=True")
        if (moves := moves_in(battle.log)) is None:
            raise InputError("a replay is made of a Battle that is recorded: give it, or its env, record=True")
        scenario, split = battle.scenario, moves.split.name.lower()
        agents = [None] * scenario.spec.sides if agents is None else agents
        if isinstance(agents, str) or len(agents) != scenario.spec.sides:
            raise InputError(f"give a list of {scenario.spec.sides} agents, one for each side")
        twin = Battle(scenario, moves.seed, split=split, record=True)
        reel, played = _reel_of(twin, moves.actions, list(map(_name_of, agents)), list(map(_policy_in, agents)))
        if twin.to_bytes() != battle.to_bytes():
            raise InputError("this battle cannot be played again from its seed and actions, as after `determinize`")
        settings = json.loads(json.dumps([scenario.source, scenario.overrides], default=_as_plain))
        script = Script(
            scenario=settings[0],
            settings=settings[1],
            scenario_hash=scenario.hash,
            seed=str(moves.seed),
            split=split,  # type: ignore[arg-type]
            agents=list(reel.heading.agents),
            actions=" ".join(map(str, played)),
            round=twin.round,
            over=twin.over,
            returns=list(twin.returns),
        )
        self._stored = _Stored(version=mechgym.__version__, script=script, reel=reel)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Replay":
        """From its .json file. That needs neither its scenario's files, nor rules that still play alike."""
        replay, file = cls.__new__(cls), path_of(path)
        text = text_of(read_bytes(file, _MOST_BYTES + 1), str(file), _MOST_BYTES)
        try:
            replay._stored = _parsed(text)
        except InputError as error:
            raise error.within(str(file)) from None
        return replay

    def save(self, path: str | os.PathLike[str]) -> None:
        """As .json, which `load` opens again; as .html, a page that needs nothing else; or as .gif."""
        check_suffix(file := path_of(path))
        match file.suffix.lower():
            case ".json":
                contents = json.dumps(self._stored.model_dump(mode="json"), separators=(",", ":")).encode()
            case ".html":
                contents = self.page().encode()
            case _:
                contents = gif_of(self._stored.reel)
        try:
            write_atomically(file, contents)
        except OSError as error:
            raise InputError(f"{file}: cannot be written: {error.strerror}") from None

    @functools.cached_property
    def _page(self) -> str:
        return page_of(self._stored.reel)

    def page(self) -> str:
        """The HTML that `save` writes."""
        return self._page

    def battle(self) -> Battle:
        """As it stood at the end, played again by today's rules."""
        return self._stored.script.play()

    def _repr_html_(self) -> str:
        size = f"width: 100%; height: {_NOTEBOOK_HEIGHT}px; border: 0"
        return f'<iframe sandbox="allow-scripts" style="{size}" srcdoc="{html.escape(self.page())}"></iframe>'

    def __repr__(self) -> str:
        reel = self._stored.reel
        last = reel.tables.frames[reel.moments[-1].frames[0]]
        return f"<Replay of {last.title}: {last.status}>"


def script_of(replay: Replay) -> Script:
    return replay._stored.script


def _as_plain(value: Any) -> Any:
    """Of a setting that is one of NumPy's numbers, or the like."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _reel_of(
    battle: Battle, actions: Sequence[int], names: Sequence[str], policies: Sequence[LearnedPlayer | None]
) -> tuple[Reel, list[int]]:
    """With the actions as they were played. It stops at one that cannot be."""
    sides = range(battle.scenario.spec.sides if battle.scenario.keeps_secrets else 0)
    recorder, played = Recorder(battle, names, [None, *sides]), []
    for given in actions:
        action, policy = battle.default_action() if given == DEFAULT_ACTION else given, policies[battle.to_move]
        if action not in battle.legal_actions():
            break
        if policy or recorder.has_news:
            recorder.take_moment(insight_of(policy, battle) if policy else None)
        recorder.play(action)
        played.append(action)
    recorder.take_moment()
    return recorder.reel, played


def _parsed(text: str) -> _Stored:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        is_ours = _KIND in text[:100]
        raise InputError("the replay is cut short, or damaged" if is_ours else "not a mechgym replay") from None
    if not isinstance(data, dict) or data.get("kind") != _KIND:
        raise InputError("not a mechgym replay")
    if data.get("format") != FORMAT:
        raise InputError(f"this version of mechgym reads replays of format {FORMAT}, not {data.get('format')!r:.20}")
    try:
        stored = _Stored.model_validate(data)
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"a damaged replay: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
    stored.reel.check()
    return stored
