"""What temperature, fog, rain, snow and wind add to rolls, MP and heat (pp. 62-63)."""

from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.landscape.terms import Fog, Rain, Searchlight, Snowfall
from mechgym.core.battletech.record_sheet import Mech, Profile, has_trait
from mechgym.core.battletech.state import Weather
from mechgym.core.compiler import rule

MILD = 20  # degrees Celsius
THAW = 30  # from which there is no ice or snow, and below minus which no mud or swamp
_HOTTEST_WITHOUT_EFFECT = 50
_DEGREES_A_POINT = 10
# Each table goes by its condition's enum.
_FIRE_IN_RAIN = (0, 1, 1, 2)
_FIRE_IN_SNOW = (0, 1, 1)
_MISSILES_IN_WIND = (0, 1, 2, 3)
_BALLISTICS_IN_WIND = (0, 0, 1, 2)
_PILOTING_IN_RAIN = (0, 0, 1, 2)
_PILOTING_IN_SNOW = (0, 0, 1)
_PILOTING_IN_WIND = (0, 0, 1, 3)
_MP_IN_FOG = (0, 1, 2)
_MP_IN_DARK = (0, 0, 1, 2)


@rule
def heat_of_climate(weather: Weather) -> int:
    above, below = max(weather.temperature - _HOTTEST_WITHOUT_EFFECT, 0), max(-THAW - weather.temperature, 0)
    return (above + _DEGREES_A_POINT - 1) // _DEGREES_A_POINT - (below + _DEGREES_A_POINT - 1) // _DEGREES_A_POINT


@rule
def ignition_in(weather: Weather) -> int:
    return (max(-THAW - weather.temperature, 0) // _DEGREES_A_POINT) - (
        max(weather.temperature - THAW, 0) // _DEGREES_A_POINT
    )


@rule
def is_wet(weather: Weather) -> bool:
    return weather.rain != Rain.NONE or weather.snowfall != Snowfall.NONE


@rule
def piloting_in(weather: Weather) -> int:
    return _PILOTING_IN_RAIN[weather.rain] + _PILOTING_IN_SNOW[weather.snowfall] + _PILOTING_IN_WIND[weather.wind]


@rule
def gunnery_in(weather: Weather) -> int:
    """For every weapon."""
    return _FIRE_IN_RAIN[weather.rain] + _FIRE_IN_SNOW[weather.snowfall]


@rule
def drift_of(profile: Profile, fog: int, wind: int) -> int:
    """For one type of weapon."""
    if has_trait(profile, Trait.MISSILE):
        return _MISSILES_IN_WIND[wind]
    if has_trait(profile, Trait.BALLISTIC):
        return _BALLISTICS_IN_WIND[wind]
    return int(fog == Fog.HEAVY and (has_trait(profile, Trait.ENERGY) or has_trait(profile, Trait.PULSE)))


@rule
def gloom_around(weather: Weather, mech: Mech) -> int:
    """The MP that fog and darkness add to each hex."""
    return _MP_IN_FOG[weather.fog] + (0 if is_shining(mech) else _MP_IN_DARK[weather.light])


@rule
def is_shining(mech: Mech) -> bool:
    return mech.searchlight == Searchlight.ON and not mech.shut_down
