"""BattleTech, as the engine and the adapters know it."""

from typing import Any

from mechgym.core.battletech.accounts import ACCOUNTING
from mechgym.core.battletech.answers import answer
from mechgym.core.battletech.designs.roster import roster
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.features import VOCABULARY
from mechgym.core.battletech.files.library import FORCE_LIST, MECH
from mechgym.core.battletech.files.readers import FORMATS, summary
from mechgym.core.battletech.flow import perform
from mechgym.core.battletech.observation import observe
from mechgym.core.battletech.potentials import Potential, potential
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.scenario import BattleTechScenario
from mechgym.core.battletech.set_up import Stock, set_up
from mechgym.core.battletech.special.forgetting import redraw_secrets
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.battletech.terms import Term
from mechgym.core.engine import Rules
from mechgym.core.errors import InputError
from mechgym.core.game import Game
from mechgym.core.mustering import Mustering


def _side_for(names: list[str]) -> dict[str, Any]:
    lists = [name for name in names if name.lower().endswith(FORCE_LIST)]
    if len(lists) > 1:
        raise InputError(f"a force has one list, not {' and '.join(lists)}")
    keys = {"force": lists[0] if lists else None, "units": [name for name in names if name not in lists] or None}
    return keys | {"pool": None}


_GROUNDS = {1: "battletech-duel", 3: "battletech-lance", 7: "battletech-company"}

GAME = Game(
    name="battletech",
    title="BattleTech",
    rules=Rules(Battlefield, Stock, Scratch, set_up, perform, answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    terms=Term,
    accounting=ACCOUNTING,
    mustering=Mustering(_GROUNDS, _side_for, (MECH, FORCE_LIST), home_keys=("edge",), draw_keys=("balance",)),
    scenario=BattleTechScenario,
    sample="battletech-duel",
    catalogue=lambda: [summary(design) for design in roster().values()],
    entries=(redraw_secrets,),
    formats=FORMATS,
)
