"""Play many matches on a crew of workers, keeping each finished share, and stopping those that are decided."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from mechgym.agents.arena.census import Census
from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.intervals import CONFIDENCE, paired_interval
from mechgym.agents.arena.matches import Match, checked_games, set_up_seeds
from mechgym.agents.arena.shares import Game, Played, Share
from mechgym.agents.arena.venues import Venue
from mechgym.agents.crews.crew import Crew
from mechgym.agents.crews.ledger import Ledger
from mechgym.core.battle import checked_seed

_UNITS_A_SHARE = 128
_GAMES_A_SLOW_SHARE = 4
_FIRST_LOOK = 50  # set-ups
_EVEN = 0.5


@dataclass(frozen=True)
class Plan:
    """Of every match in a tournament."""

    games: int
    seed: int
    stops_early: bool = False
    takes_census: bool = False
    keeps_actions: bool = False

    def __post_init__(self) -> None:
        checked_games(self.games)
        checked_seed(self.seed)


def looks_at(games: int, sides: int, stops_early: bool) -> list[int]:
    """The numbers of games after which a match may stop. They double, so that few looks share the chance of error."""
    doubling = (_FIRST_LOOK * sides * 2**step for step in itertools.count())
    return [*itertools.takewhile(lambda count: stops_early and count < games, doubling), games]


def confidence_at_each(looks: Sequence[int]) -> float:
    """By Bonferroni's bound, the interval then holds as often as it should, at whichever look the match stops."""
    return 1 - (1 - CONFIDENCE) / len(looks)


def is_decided(placings: Sequence[float], sides: int, confidence: float) -> bool:
    low, high = paired_interval(placings, sides, confidence)
    return not low <= _EVEN <= high


@dataclass(eq=False)
class Fixture:
    """A match, and its games so far. In game N, the first agent has seat N modulo the sides, at that seat's venue."""

    title: str  # of its scenario
    venues: Sequence[Venue]
    first: Contender
    second: Contender
    plan: Plan
    variant: str = ""  # the setting that is being swept, and its value
    games: list[Game] = field(default_factory=list)
    censuses: list[Census] = field(default_factory=list)

    @classmethod
    def at(cls, title: str, venue: Venue, first: Contender, second: Contender, plan: Plan) -> "Fixture":
        return cls(title, [venue] * venue.scenario.spec.sides, first, second, plan)

    @property
    def sides(self) -> int:
        return len(self.venues)

    @property
    def looks(self) -> list[int]:
        return looks_at(self.plan.games, self.sides, self.plan.stops_early)

    @property
    def match(self) -> Match:
        outcomes, rounds = tuple(game.outcome for game in self.games), sum(game.rounds for game in self.games)
        return Match(outcomes, self.sides, rounds / len(outcomes), confidence_at_each(self.looks))

    @property
    def placings(self) -> list[float]:
        return [game.placing for game in self.games]

    @property
    def is_over(self) -> bool:
        if len(self.games) in (0, self.plan.games):
            return bool(self.games)
        return is_decided(self.placings, self.sides, confidence_at_each(self.looks))

    @functools.cached_property
    def _seeds(self) -> list[int]:
        return set_up_seeds(self.plan.seed, math.ceil(self.plan.games / self.sides)).tolist()  # type: ignore[no-any-return]

    def next_shares(self) -> Iterator[Share]:
        """Up to its next look. How they are cut does not depend on the workers."""
        contenders, start = (self.first, self.second), len(self.games) // self.sides
        end = next(look for look in self.looks if look > len(self.games))
        is_slow = any(not (each.is_compiled or each.is_users) for each in contenders)
        size = _GAMES_A_SLOW_SHARE if is_slow else max(_UNITS_A_SHARE // self.venues[0].scenario.spec.unit_count, 1)
        for seat, venue in enumerate(self.venues):
            seeds = self._seeds[start : math.ceil((end - seat) / self.sides)]
            for at in range(0, len(seeds), size):
                own = tuple(seeds[at : at + size])
                yield Share(venue, contenders, seat, own, self.plan.takes_census, self.plan.keeps_actions)

    def enter(self, shares: Sequence[Played]) -> None:
        """Those of one look, in the order in which they were given out."""
        by_seat = [
            [game for share in shares for game in share.games if game.seat == seat] for seat in range(self.sides)
        ]
        self.games += [game for games in itertools.zip_longest(*by_seat) for game in games if game]
        self.censuses += [share.census for share in shares if share.census]


def round_robin(title: str, venue: Venue, contenders: Sequence[Contender], plan: Plan) -> list[Fixture]:
    """Runs of one group do not meet. With over two sides and over two agents, each is once alone against each."""
    is_lopsided = venue.scenario.spec.sides > 2 and len(contenders) > 2
    pairs = (itertools.permutations if is_lopsided else itertools.combinations)(contenders, 2)
    return [
        Fixture.at(title, venue, one, other, plan) for one, other in pairs if not one.group or one.group != other.group
    ]


def check(fixtures: Sequence[Fixture]) -> None:
    """Before anything is played: that every agent can play where it is to."""
    meetings = ((each, venue) for one in fixtures for each in (one.first, one.second) for venue in one.venues)
    for contender, venue in dict.fromkeys(meetings):
        if not contender.is_users:
            contender.player().check(venue.scenario)


def play(fixtures: Sequence[Fixture], crew: Crew, ledger: Ledger[Played], on_games: Callable[[int], object]) -> None:
    """`on_games` hears of games as they are played, found in the ledger, or made needless."""
    going = list(fixtures)
    while going:
        shares = {fixture: list(fixture.next_shares()) for fixture in going}
        results = _results_of([share for own in shares.values() for share in own], crew, ledger, on_games)
        for fixture in going:
            fixture.enter([next(results) for _ in shares[fixture]])
        over = [fixture for fixture in going if fixture.is_over]
        on_games(sum(fixture.plan.games - len(fixture.games) for fixture in over))
        going = [fixture for fixture in going if fixture not in over]


def _results_of(
    shares: Sequence[Share], crew: Crew, ledger: Ledger[Played], on_games: Callable[[int], object]
) -> Iterator[Played]:
    results = [ledger.read(share.key) for share in shares]
    missing = [index for index, result in enumerate(results) if result is None]
    on_games(sum(len(result.games) for result in results if result))
    for number, result in crew.run([shares[index] for index in missing]):
        results[missing[number]] = result
        ledger.write(shares[missing[number]].key, result)
        on_games(len(result.games))
    return (result for result in results if result)
