"""The open decision as a page shows it: what may be picked, with its previews, and what an agent would pick."""

from typing import Any

from mechgym.agents.policies.player import LearnedPlayer
from mechgym.core.battle import Battle
from mechgym.core.features import Preview
from mechgym.core.players import Player, as_known
from mechgym.viewer.reel import Insight, Pick

_LEAST_CHANCE = 0.005
_DIGITS = 3
_TABLE_OF = {"hex": "hexes", "unit": "units", "option": "options"}


def pick_of(battle: Battle, action: int, chance: float = 1.0) -> Pick:
    kind, value = battle.decode(action)
    target = value if isinstance(value, int) else action
    return Pick(action, kind, target, battle.describe(action), round(chance, _DIGITS))  # type: ignore[arg-type]


def insight_of(player: Player, battle: Battle) -> Insight:
    """From what the side to move may know."""
    if not isinstance(player, LearnedPlayer):
        return Insight((pick_of(battle, player.act(as_known(battle.batch, 0))),), None)
    actions, chances, value = player.judge(battle.batch)
    likely = [
        (action, chance)
        for action, chance in zip(actions.tolist(), chances.tolist(), strict=True)
        if chance >= _LEAST_CHANCE
    ]
    return Insight(
        tuple(pick_of(battle, *each) for each in likely or [(int(actions[0]), chances[0])]), round(value, _DIGITS)
    )


def previews_in(battle: Battle) -> dict[str, list[dict[str, Any]]]:
    """What each table's previews are, in the order in which a choice gives them."""
    spec, vocabulary = battle.scenario.spec, battle.scenario.game.vocabulary
    return {
        kind: [
            {
                "name": name.replace("_", " "),
                "meaning": about.meaning,
                "is_estimate": about.preview is Preview.ESTIMATE,
                "column": column,
                "scale": about.scale,
            }
            for column, name in enumerate(spec.features[table])
            if (about := vocabulary.features(table)[name].about).preview is not Preview.NO
        ]
        for kind, table in _TABLE_OF.items()
    }


def choices_in(battle: Battle) -> list[dict[str, Any]]:
    """The previews are those of the observation, in the game's own units."""
    seen, previews = battle.observe(), previews_in(battle)
    rows = [*seen["hexes"].reshape(len(seen["hexes"]), -1).T, *seen["units"], *seen["options"]]
    return [
        vars(pick)
        | {
            "previews": [
                round(float(rows[pick.action][each["column"]]) * each["scale"], _DIGITS) for each in previews[pick.kind]
            ]
        }
        for pick in (pick_of(battle, action) for action in battle.legal_actions())
    ]
