import json

import pytest
import yaml

from mechgym import InputError
from mechgym.core.dice import Split
from mechgym.core.untitled_mech.construction import generator
from mechgym.core.untitled_mech.construction.designs import roster
from mechgym.core.untitled_mech.terms import Form
from mechgym.untitled_mech import draw_design, load_design

PLANS = {("humanoid",), ("beast",), ("avian",), ("tank",), ("fighter",), ("humanoid", "fighter")}


def test_every_allowed_budget_gives_a_legal_design_that_uses_95_per_cent_of_it():
    for budget in range(60, 401):
        assert 0.95 * budget <= load_design(draw_design(budget, seed=budget)).cost <= budget


@pytest.mark.parametrize("budget", [60, 120, 400])
def test_designs_vary_at_each_end_of_the_range(budget):
    drawn = [draw_design(budget, seed) for seed in range(40)]
    weapons = [weapon for data in drawn for weapon in data["weapons"].values()]
    assert {tuple(data["forms"]) for data in drawn} == PLANS
    assert {weapon["family"] for weapon in weapons} == {"melee", "projectile", "beam", "ordnance"}
    assert len({json.dumps(data | {"design": ""}) for data in drawn}) == len(drawn)


def test_every_design_can_move_and_has_a_gun():
    for seed in range(20):
        design = generator.drawn_design(120, seed, Split.TRAIN)
        fitness = design.fresh(design.sheet.form).fitness
        assert fitness.land or fitness.flight
        assert design.sheet.weapons[0].range >= 3


def test_a_seed_always_gives_the_same_design_and_a_caller_cannot_spoil_it():
    first = draw_design(120, 7)
    text = json.dumps(first)
    first["modules"].clear()
    assert json.dumps(draw_design(120, 7, "train")) == text


def test_the_splits_share_no_design():
    train, held_out = ([draw_design(120, seed, split) for seed in range(16)] for split in ("train", "eval"))
    assert not any(data in train for data in held_out)


def test_a_design_survives_being_saved_with_its_keys_sorted(tmp_path):
    for seed in range(8):
        data = draw_design(300, seed)
        (tmp_path / "drawn.yaml").write_text(yaml.safe_dump(data))
        assert load_design(tmp_path / "drawn.yaml").summary == load_design(data).summary


def test_the_search_gives_up_with_a_clear_error(monkeypatch):
    monkeypatch.setattr(generator, "MOST_DRAFTS", 20)
    with pytest.raises(InputError, match=r"no legal \w+ design of 5 CP was found in 20 drafts"):
        generator.drawn_design(5, 0, Split.TRAIN)


def test_the_shipped_designs_are_equals_of_every_body_plan():
    assert len(roster()) == 10
    assert all(114 <= design.cost <= 120 and not design.notes for design in roster())
    forms = {tuple(design.forms) for design in roster()}
    assert forms == {tuple(Form[name.upper()] for name in plan) for plan in PLANS}
