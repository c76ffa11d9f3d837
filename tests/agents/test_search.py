from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mechgym
from mechgym.agents import search
from mechgym.agents.policies.files import save_policy
from mechgym.core.dice import script
from tests.agents.minds import blank
from tests.core.battletech.duels import duel
from tests.core.battletech.tabletop import Tabletop, play_defaults_until
from tests.envs.playing import DUEL, every_copy, make, play_out


def actions_in(battle, player, count=12):
    actions = []
    while not battle.over and len(actions) < count:
        actions.append(player.act(battle))
        battle.step(actions[-1])
    return actions


def test_it_finds_the_shot_that_its_guide_would_not_take(tmp_path):
    battle, _, _ = duel(Tabletop(tmp_path), {"center_torso": ["Medium Laser"] * 2}, distance=2)
    play_defaults_until(battle, "target")
    policy = blank(battle.scenario.spec, strength=2)
    # Its guide prefers any option to a unit, and firing to holding once it has named one.
    policy.tensors["outlook"][0, 32] = 1
    policy.tensors["options"][0, 0] = 1
    policy.tensors["embeddings"][battle.scenario.spec.options.index("fire_cool"), 0] = 1
    save_policy(tmp_path / "guide.safetensors", policy, {})
    assert battle.decode(mechgym.agent(tmp_path / "guide.safetensors").act(battle)).kind == "option"
    assert battle.decode(mechgym.agent(f"search:200:{tmp_path}/guide.safetensors").act(battle)).kind == "unit"


def test_it_does_not_see_the_dice_to_come():
    player, battle, bot = mechgym.agent("search:60"), mechgym.Battle(DUEL, 3), mechgym.agent("tactician")
    for _ in range(30):
        lucky, before = battle.clone(), battle.to_bytes()
        script(lucky.state.dice, [6] * 100)
        assert player.act(lucky) == player.act(battle)
        assert battle.to_bytes() == before
        battle.step(bot.act(battle))


def test_it_plays_alike_whether_or_not_a_battle_is_recorded():
    plain, recorded = (mechgym.Battle(DUEL, 1, record=record) for record in (False, True))
    assert actions_in(plain, mechgym.agent("search:40")) == actions_in(recorded, mechgym.agent("search:40"))


@pytest.mark.parametrize("budget", [1, 7, 200, 333])
def test_it_keeps_within_its_budget_and_uses_nearly_all(budget, monkeypatch):
    made, play_on = [], search._Lookout._play_on

    def counted(lookout, battle, actions, seeds):
        made[-1] += len(actions) * len(seeds)
        return play_on(lookout, battle, actions, seeds)

    monkeypatch.setattr(search._Lookout, "_play_on", counted)
    battle, player = mechgym.Battle(DUEL, 1), mechgym.agent(f"search:{budget}")
    for _ in range(8):
        made.append(0)
        battle.step(player.act(battle))
    assert budget - 2 <= max(made) <= budget


def test_clones_that_differ_meet_the_same_dice_in_a_later_round():
    def initiative_in_round_3(bot, round_seed):
        battle = mechgym.Battle(DUEL, 0, record=True, overrides={"board": {"width": 6, "height": 6}})
        battle.state.round_seed = round_seed
        actions_in(battle, mechgym.agent(bot), 40)
        return [event.text for event in battle.events() if "initiative" in event.text][2:4]

    assert initiative_in_round_3("brawler", 5) == initiative_in_round_3("random", 5) != []
    assert initiative_in_round_3("brawler", 0) != initiative_in_round_3("random", 0)


def test_a_sure_lead_counts_in_full_and_a_noisy_one_hardly_at_all():
    first, noise = np.array([0.5, -0.5, 0.5, -0.5]), np.array([9, -9, -9, 9])
    worths = np.array([first, first - 0.01, first + 0.01 + noise, first + 0.02])
    gains, spreads = search._beliefs(worths, doubt=0.01)
    assert gains == pytest.approx([0, -0.01, -0.01, 0.02], abs=1e-4)
    assert spreads == pytest.approx([0, 0, 0.025, 0], abs=1e-4)
    assert search._survivors(worths, doubt=0.01) == [0, 3, 2]


@pytest.mark.parametrize("name", ["search:40", "search:40:champion"])
def test_one_agent_serves_several_threads(name):
    player = mechgym.agent(name)
    expected = [actions_in(mechgym.Battle(DUEL, seed), player) for seed in range(4)]
    with ThreadPoolExecutor(4) as threads:
        assert [*threads.map(lambda seed: actions_in(mechgym.Battle(DUEL, seed), player), range(4))] == expected


def test_it_tries_no_more_candidates_than_it_has_room_for(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_CLONES_AT_ONCE", 3)
    battle = mechgym.Battle(DUEL, 0)
    save_policy(tmp_path / "flat.safetensors", blank(battle.scenario.spec), {})
    assert mechgym.agent(f"search:200:{tmp_path}/flat.safetensors").act(battle) in battle.legal_actions()[:3]


@every_copy
def test_it_is_an_opponent_in_an_environment_that_can_be_copied(copied):
    env = make(opponent="search:24", max_rounds=3)
    observation, _ = env.reset(seed=0)
    assert play_out(copied(env), observation)[-1][-1] == play_out(env, observation)[-1][-1]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("search:", "the budget of search: must be a whole number from 1"),
        ("search:0", "from 1 to 1000000, not 0"),
        ("search:many", "not 'many'"),
        ("search:-5", "not '-5'"),
        ("search:20:tactician", "guided by champion, a policy file or a run's folder, not 'tactician'"),
        ("search:20:gone.safetensors", "gone.safetensors: no such file"),
        ("serch", "Did you mean 'search'"),
    ],
)
def test_a_bad_name_is_refused(name, message):
    with pytest.raises(mechgym.InputError, match=message):
        mechgym.agent(name)
