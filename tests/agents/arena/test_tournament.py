import dataclasses
import pickle
import re

import numpy as np
import pytest

import mechgym
from mechgym import Battle
from mechgym.agents.arena import tournament
from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.matches import play_match
from mechgym.agents.arena.shares import Played
from mechgym.agents.arena.tournament import Fixture, Plan
from mechgym.agents.arena.venues import Venue
from mechgym.agents.crews.crew import Crew
from mechgym.agents.crews.ledger import Ledger


@pytest.fixture
def play(tmp_path):
    def run(scenario, first, second, plan, crew=None):
        contenders = (each if isinstance(each, Contender) else Contender.named(each) for each in (first, second))
        fixture = Fixture.at(scenario, Venue.load(scenario, {}), *contenders, plan)
        tournament.play([fixture], crew or Crew(1), Ledger(tmp_path, Played), lambda _: None)
        return fixture

    return run


class Sitter:
    """It misbehaves in the third round of the battles in which it has the first seat."""

    def __init__(self, misdeed):
        self.misdeed = misdeed

    def act(self, battle):
        if battle.round < 3 or battle.to_move:
            return battle.default_action()
        if self.misdeed in ("raise", "exit"):
            raise KeyError("lost") if self.misdeed == "raise" else SystemExit(3)
        return {"illegal": battle.encode("option", "wait"), "outside": -5, "text": "north"}[self.misdeed]


class Fussy:
    """It fails on any batch that holds a battle in its third round or later, or on any batch of several."""

    def __init__(self, minds_company):
        spec = mechgym.spec("battletech-duel")
        self.minds_company, self.column = minds_company, spec.context_features.index("round")
        self.limit = Battle("battletech-duel", 0).observe()["context"][self.column] * 2.5

    def act_batch(self, observations):
        is_late = (observations["context"][:, self.column] > self.limit).any()
        if len(observations["context"]) > 1 if self.minds_company else is_late:
            raise ValueError("no")
        return observations["action_mask"].argmax(axis=1)


def users(agent):
    return Contender("mine", "mine", pickle.dumps(mechgym.agent(agent)), repr(vars(agent)), False, True)


@pytest.mark.parametrize(("scenario", "games"), [("battletech-duel", 151), ("frame-zero-three-way", 20)])
def test_a_tournament_plays_the_games_of_a_plain_match(play, scenario, games):
    fixture = play(scenario, "brawler", "tactician", Plan(games, 5), Crew(2))
    players = mechgym.agent("brawler"), mechgym.agent("tactician")
    assert fixture.match == play_match(fixture.venues[0].scenario, *players, games, 5)


def test_a_games_actions_play_it_again(play):
    for game in play("lancer-duel", "tactician", "random", Plan(6, 0, keeps_actions=True)).games:
        battle = Battle("lancer-duel", game.seed, split="eval")
        for action in game.actions.split():
            battle.step(int(action))
        dealt = [sum(unit["damage_dealt"] for unit in battle.stats() if unit["side"] == side) for side in range(2)]
        assert (battle.cause, battle.round) == (game.cause, game.rounds)
        assert game.damage_dealt == (dealt[game.seat], dealt[1 - game.seat])


@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [
        ("raise", "raised KeyError: 'lost'"),
        ("exit", "raised SystemExit: 3"),
        ("illegal", "(option wait) is not legal"),
        ("outside", "an action must be a whole number from 0"),
        ("text", "mine must give one whole number"),
    ],
)
def test_an_agent_that_misbehaves_forfeits_only_that_battle(play, misdeed, cause):
    games = play("battletech-duel", users(Sitter(misdeed)), "random", Plan(8, 0, keeps_actions=True)).games
    assert [(game.outcome, game.cause, game.rounds) for game in games[0::2]] == [("loss", "forfeit", 3)] * 4
    assert all(cause in game.forfeit for game in games[0::2])
    assert [game.forfeit for game in games[1::2]] == [""] * 4
    battle = Battle("battletech-duel", games[0].seed, split="eval")
    for action in games[0].actions.split():
        battle.step(int(action))
    assert (battle.round, battle.to_move) == (3, 0)


def test_the_second_agents_forfeit_is_the_firsts_win(play):
    games = play("battletech-duel", "random", users(Sitter("raise")), Plan(4, 0)).games
    assert [(game.outcome, game.placing) for game in games[1::2]] == [("win", 1)] * 2


def test_a_batchs_failure_is_laid_at_the_battles_that_cause_it(play):
    games = play("battletech-duel", users(Fussy(minds_company=False)), "random", Plan(12, 0)).games
    assert {(game.cause, game.rounds) for game in games} == {("forfeit", 3)}


def test_a_failure_that_no_one_battle_causes_is_not_passed_over(play):
    games = play("battletech-duel", users(Fussy(minds_company=True)), "random", Plan(12, 0)).games
    assert any(re.fullmatch(r"raised ValueError: no \(in act_batch, at line \d+\)", game.forfeit) for game in games)


def test_a_match_stops_at_the_first_look_that_decides_it(play):
    clear, even = (play("delta-dust-duel", "tactician", name, Plan(300, 0, True)) for name in ("random", "tactician"))
    assert (len(clear.games), len(even.games)) == (100, 300)
    assert clear.match.confidence == pytest.approx(1 - 0.05 / 3)  # it might have stopped at 100, 200 or 300
    assert even.games == play("delta-dust-duel", "tactician", "tactician", Plan(300, 0)).games


class Quitter(Crew):
    def __init__(self, jobs):
        super().__init__(1)
        self.left, self.done = jobs, 0

    def run(self, jobs):
        for result in super().run(jobs):
            if self.done == self.left:
                raise KeyboardInterrupt
            self.done += 1
            yield result


def test_a_stopped_tournament_plays_only_what_is_missing_or_damaged(play, tmp_path):
    match = "delta-dust-duel", "brawler", "random", Plan(640, 0)  # ten shares
    with pytest.raises(KeyboardInterrupt):
        play(*match, Quitter(4))
    damaged = next(tmp_path.iterdir())
    damaged.write_bytes(damaged.read_bytes()[:100])
    resumed = play(*match, crew := Quitter(-1))
    assert crew.done == 7
    assert resumed.match == play_match(resumed.venues[0].scenario, *map(mechgym.agent, match[1:3]), 640, 0)


def test_another_agents_games_are_not_taken_from_the_ledger(play):
    brawler = Contender.named("brawler")
    impostor = dataclasses.replace(Contender.named("random"), name="brawler")
    scores = [play("delta-dust-duel", each, "random", Plan(40, 0)).match.score for each in (brawler, impostor)]
    assert scores[0] > 0.8
    assert scores[1] == 0.5


def test_a_census_counts_every_unit_in_every_round_that_it_begins(play):
    fixture = play("delta-dust-duel", "tactician", "brawler", Plan(40, 0, takes_census=True))
    rounds = sum(game.rounds for game in fixture.games)
    assert np.sum([census.stays for census in fixture.censuses], axis=(0, 2)).tolist() == [rounds, rounds]
    losses = [sum(1 - game.survivors[force] for game in fixture.games) for force in range(2)]
    assert np.sum([census.losses for census in fixture.censuses], axis=(0, 2)).tolist() == losses
