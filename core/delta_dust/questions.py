"""What a player can be asked, what they can answer besides a hex or a unit, and how a battle can end."""

from mechgym.core.delta_dust.terms import MAX_ACTIONS, MAX_COMPONENTS, Arc
from mechgym.core.errors import counted
from mechgym.core.features import About, Declared

# What a scenario may use, and so what a question, option or feature may need.
UNASSISTED = "no assist"
HIDING = "stealth"
AIR = "an atmosphere"
HANGARS = "a hangar"
DYNAMIC = "dynamic barriers"
TERRAIN = "cover or concealment"


class Question(Declared):
    ALTITUDE = About("whether to climb or dive", needs=AIR)
    MOVE = About("where to declare its move")
    ACTION = About("which action to declare")
    TARGET = About("on whom")
    PART = About("whether to aim at a component", needs=UNASSISTED)
    PACE = About("how many actions to take in this turn")
    FOCUS = About("where to focus its barrier", needs=DYNAMIC)
    ORDER = About("whether to move before it attacks", needs=UNASSISTED)
    LAUNCH = About("which craft to launch", needs=HANGARS)
    SACRIFICE = About("whether to throw something in the way of the hit")


class Option(Declared):
    _ignore_ = "count arc part number"

    WAIT = About("wait: the decision is someone else's")
    DECLINE = About("decline")
    LEVEL = About("hold its altitude", needs=AIR)
    CLIMB = About("climb a level", needs=AIR)
    DIVE_TO_ATTACK = About("trade a level for its attacks", needs=AIR)
    DIVE_TO_EVADE = About("trade a level for its defences", needs=AIR)
    DIVE_FOR_SPEED = About("trade a level for its positioning", needs=AIR)
    MOVE_FIRST = About("move, and then attack", needs=UNASSISTED)
    ATTACK_FIRST = About("attack, and then move", needs=UNASSISTED)
    for count in range(1, MAX_ACTIONS + 1):
        vars()[f"ACTIONS_{count}"] = About(f"take {counted(count, 'action')}")
    for arc in Arc:
        vars()[f"FOCUS_{arc.name}"] = About(f"focus its barrier on its {arc.name.lower()} arc", needs=DYNAMIC)
    for part in range(1, MAX_COMPONENTS + 1):
        vars()[f"COMPONENT_{part}"] = About(f"component {part}", needs=f"{part} components")
    PASS = About("take no action")
    DODGE = About("make a full dodge")
    PARRY = About("make a full parry")
    PUSH = About("push for extra thrust")
    SEARCH = About("search with active sensors", needs=HIDING)
    LAUNCH = About("launch craft", needs=HANGARS)
    DOCK = About("dock with a carrier", needs=HANGARS)
    for number in range(1, MAX_COMPONENTS + 1):
        vars()[f"WEAPON_{number}"] = About(f"attack with weapon {number}, or charge it", needs=f"{number} weapons")


FIRST_PACE, FIRST_FOCUS, FIRST_COMPONENT, FIRST_WEAPON = (
    int(Option[name]) for name in ("ACTIONS_1", "FOCUS_FORE", "COMPONENT_1", "WEAPON_1")
)


class Cause(Declared):
    ROUND_CAP = About("the limit on rounds was reached")
    DEFEAT = About("a side has no unit left")
