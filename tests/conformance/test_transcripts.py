"""Play is as it was. After a change of rules or bots, run `pytest tests/conformance --rewrite-transcripts`.

Read the difference before committing it, and say in the commit why play has changed.
"""

from pathlib import Path

import pytest

import mechgym
from mechgym import Battle
from mechgym.agents.arena.fingerprints import fingerprints
from mechgym.core.game import GAMES, game_named
from tests.conformance.cases import best_bot, every_game, every_scenario, without_history

FOLDER = Path(__file__).parent / "transcripts"
OPENING_LINES = 200
CLOSING_LINES = 90


def lines_of(battle, agent):
    player, last_round = mechgym.agent(agent), 0
    while True:
        for event in battle.events():
            if event.round != last_round:
                yield f"== Round {event.round}"
            last_round = event.round
            yield f"    {event.text}"
        if battle.over:
            break
        battle = without_history(battle)
        action, side = player.act(battle), battle.scenario.side_names[battle.to_move]
        yield f"{side}, of {len(battle.legal_actions())} actions: {battle.describe(action)}"
        battle.step(action)
    yield f"== Ended by {battle.cause} in round {battle.round}, with returns {battle.returns}"


def transcript_of(scenario):
    agent = best_bot(scenario)
    lines = list(lines_of(Battle(scenario, 0, record=True), agent))
    if (left_out := len(lines) - OPENING_LINES - CLOSING_LINES) > 0:
        lines[OPENING_LINES:-CLOSING_LINES] = [f"== {left_out} lines are left out"]
    return [f"{scenario}, seed 0, with {agent} on every side", *lines]


@pytest.fixture
def stored(request):
    """Gives a file's lines, having first replaced them if that was asked for."""

    def read(name, lines):
        if request.config.getoption("--rewrite-transcripts"):
            (FOLDER / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
        return (FOLDER / name).read_text(encoding="utf-8").splitlines()

    return read


@every_scenario
def test_the_transcript_changes_only_with_a_rule_a_bot_or_the_wording(scenario, stored):
    lines = transcript_of(scenario)
    assert lines == stored(f"{scenario}.txt", lines)


@every_game
def test_the_fingerprints_change_only_with_a_rule_or_a_bot(game, stored):
    lines = [f"{kind}: {value}" for kind, value in fingerprints(game_named(game)).items()]
    assert lines == stored(f"{game}.fingerprints", lines)


def test_no_transcript_outlives_its_scenario():
    assert {path.stem for path in FOLDER.iterdir()} <= {*mechgym.scenarios(), *GAMES}
