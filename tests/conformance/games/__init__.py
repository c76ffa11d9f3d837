"""What each game supplies to the suite, in a module or package here that bears the game's name.

`check_invariants(battle)`
    Asserts what the rules say of every state, at a decision or at the end, without calling their code.

`FACTS` and `AVERAGES`, each `{(table, feature): measure}`
    Every exact preview is in one or in both. `measure(battle, pick)` gives the feature's true value,
    unscaled, for one row: `pick` is as `Battle.decode` gives it, or None in the context. The row may be
    no legal action. The battle is the measure's own to play, with fresh dice and an empty log of events.
    A measure gives 0 where the preview does not apply, and None only where the truth cannot be found.
    A fact must match each time. An average is measured many times, and its mean must match.
    `measuring.py`, in the folder above, has tools for writing them.

`change_hidden(battle, side, seed)`
    A copy that differs from the battle, but only in what this side cannot know. For a game that hides
    only the dice to come, this is `Battle.determinize`.

`draw_settings(chance)`
    A scenario's own keys, with any mixture of options, for the soak. `chance` is a `Chance`, from the folder above.

`VARIANTS`, `{name: (shipped scenario, overrides)}`, which is optional
    Optional rules and odd sizes, to be checked like the shipped scenarios for legal play, invariants,
    previews, hidden information and agreement between the modes of running. `assist` is off
    unless the overrides turn it on.
"""

import importlib
import importlib.util


def module_for(game):
    return importlib.import_module(f"{__name__}.{game}")


def variants_of(game):
    """A game without a module has none, so that its own tests fail and the others still run."""
    return getattr(module_for(game), "VARIANTS", {}) if importlib.util.find_spec(f"{__name__}.{game}") else {}
