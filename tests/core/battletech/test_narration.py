import re

import pytest

from mechgym.core import state
from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.terms import Club, Fate, Hazard, Mode, Posture, Strike
from tests.core.battletech.duels import duel, loaded

# A value that makes sense for each field where 0 does not.
USUAL = {"edge": 1, "posture": 1, "strike": 1, "fate": 1, "gear": 1, "club": 1, "munition": Munition.HOMING_POD}
USUAL |= {"needed": 7, "roll": 8, "target": 1, "cause": 1}


@pytest.fixture
def tell(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": [*loaded("SRM 2"), "MASC", "MASC"]})

    def told(kind, **values):
        event = state.Event()
        event.kind = kind
        for index, field in enumerate(kind.fields):
            event.values[index] = (USUAL | values).get(field, 0)
        return battle.scenario.tell(battle.state, event, "")

    return told


def test_every_kind_of_event_has_a_sentence_of_its_own(tell):
    sentences = [tell(kind) for kind in Event]
    assert len(set(sentences)) == len(Event)
    assert [sentence for sentence in sentences if re.search(r"[{}_]|  | $", sentence)] == []


@pytest.mark.parametrize(
    ("kind", "field", "members"),
    [
        (Event.MOVED, "mode", list(Mode)),
        (Event.PILOTING_ROLL, "hazard", list(Hazard)),
        (Event.TOOK_POSTURE, "posture", list(Posture)[1:]),
        (Event.STRUCK, "strike", list(Strike)[1:]),
        (Event.DESTROYED, "fate", list(Fate)[1:]),
        (Event.SEARCHED, "club", list(Club)[1:]),
    ],
)
def test_every_variety_of_an_event_is_told_apart(tell, kind, field, members):
    assert len({tell(kind, **{field: member}) for member in members}) == len(members)


@pytest.mark.parametrize(
    ("kind", "values", "deed"),
    [
        (Event.POD_REMOVED, {"munition": Munition.ECM_POD}, "brushes off an ECM pod"),
        (Event.POD_REMOVED, {"munition": Munition.NEMESIS_POD}, "brushes off a Nemesis pod"),
        (Event.POD_REMOVED, {"munition": Munition.IMPROVED_HOMING_POD}, "brushes off an improved homing pod"),
        (Event.STRUCK, {"strike": Strike.BRUSH, "target": 0}, "brushes at its pods: needs 7, rolls 8, hits"),
        (Event.MOVED, {"mode": Mode.JUMP}, "jumps on the spot in 0101, facing N"),
        (Event.MOVED, {"mode": Mode.WALK, "hexes": 1}, "walks 1 hex to 0101, facing N"),
        (Event.DESIGNATED, {"roll": 0, "needed": 2}, "aims its SRM 2 at Test (R0): designates it automatically"),
    ],
)
def test_wording(tell, kind, values, deed):
    assert tell(kind, **values) == f"Test (B0) {deed}"
