"""What only shows with more than two sides, or with rows that no unit fills."""

import pytest

import mechgym
from mechgym import InputError, aec_env, parallel_env
from mechgym.agents.arena.matches import finished_battles
from mechgym.core.loading import load_scenario
from mechgym.envs.table import outcome_of
from tests.envs.playing import make, play_out

THREE_WAY = "frame-zero-three-way"

any_sides = pytest.mark.parametrize("sides", [3, 4, 5])


class Passive:
    def __init__(self):
        self.sides = set()

    def act(self, battle):
        self.sides.add(battle.to_move)
        return battle.default_action()


class AlsoPassive(Passive):
    pass


def short(sides):
    return {"sides": sides, "doomsday": 1}


@any_sides
def test_the_opponent_that_is_drawn_and_named_plays_every_other_side(sides):
    pool = {"Passive": Passive(), "AlsoPassive": AlsoPassive()}
    env, met, seats = make(THREE_WAY, opponent=list(pool.values()), overrides=short(sides)), set(), set()
    for seed in range(30):
        info = play_out(env, env.reset(seed=seed)[0])[-1][-1]
        others = set(range(sides)) - {info["seat"]}
        for name, agent in pool.items():
            assert agent.sides == (others if name == info["opponent"] else set())
            agent.sides.clear()
        met.add(info["opponent"])
        seats.add(info["seat"])
    assert (met, seats) == (pool.keys(), set(range(sides)))


def test_a_new_opponent_takes_over_every_other_side():
    env, new = make(THREE_WAY, opponent="random"), Passive()
    observation, _ = env.reset(seed=0, options={"seat": 1})
    env.unwrapped.set_opponent(new)
    assert play_out(env, observation)[-1][-1]["opponent"] == "Passive"
    assert new.sides == {0, 2}
    with pytest.raises(InputError, match="from 0 to 2, not 3"):
        env.reset(options={"seat": 3})


@pytest.mark.parametrize(
    ("returns", "outcomes"),
    [((1, -0.5, -0.5), "win loss loss"), ((0.5, -1, 0.5), "draw loss draw"), ((0, 0, 0), "draw draw draw")],
)
def test_only_those_who_share_first_place_draw(returns, outcomes):
    assert [outcome_of(returns, side, False) for side in range(3)] == outcomes.split()


@any_sides
def test_shaped_rewards_sum_to_zero_over_the_sides(sides):
    env, bot = parallel_env(THREE_WAY, reward={"strength": 1}, overrides=short(sides)), mechgym.agent("brawler")
    env.reset(seed=0)
    assert env.agents == [f"player_{side}" for side in range(sides)]
    steps = []
    while env.agents:
        steps.append(env.step(dict.fromkeys(env.agents, bot.act(env.battle)))[1].values())
    assert [sum(rewards) for rewards in steps] == pytest.approx([0] * len(steps))
    assert any(any(rewards) for rewards in steps[:-1])


def test_a_row_that_no_unit_fills_has_an_agent_that_never_decides():
    companies = [["Soldier 3Rd8", *["Soldier"] * others] for others in (2, 3, 4)]  # 35, 30 and 21 points: no tie
    env, bot = aec_env(THREE_WAY, "unit", overrides={"sides": companies}), mechgym.agent("brawler")
    env.reset(seed=0)
    everyone, deciders = set(env.agents), set()
    while not env.battle.over:
        deciders.add(env.agent_selection)
        env.step(bot.act(env.battle))
    assert everyone - deciders == {"blue_3", "red_4"}
    assert (env.rewards["blue_3"], env.rewards["red_4"]) == env.battle.returns[:2]


@any_sides
def test_the_arena_gives_the_first_agent_each_seat_of_a_set_up(sides):
    scenario, passive = load_scenario(THREE_WAY, overrides=short(sides)), mechgym.agent(Passive())
    games = list(finished_battles(scenario, passive, mechgym.agent("brawler"), 2 * sides, seed=0))
    assert [seat for _, seat in games] == [*range(sides)] * 2
    for battle, seat in games:
        assert {unit["side"] for unit in battle.stats() if unit["attacks"] or unit["spots"]} <= {*range(sides)} - {seat}
    same = [battle.to_bytes() for battle, _ in finished_battles(scenario, passive, passive, 2 * sides, seed=0)]
    assert same == [same[0]] * sides + [same[-1]] * sides
    assert same[0] != same[-1]
