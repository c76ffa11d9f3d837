"""The viewer, in headless Chromium."""

import json
import os

import pytest
from playwright.sync_api import expect

import mechgym
from mechgym import Battle, Replay
from mechgym.core.game import GAMES, game_named
from tests.conformance.cases import finished
from tests.core.battletech.tabletop import mtf_text

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"
ON_ITS_SHEET = {
    "battletech": ["heat", "life support", "weapons"],
    "frame_zero": ["systems", "dice"],
    "lancer": ["structure", "stress", "evasion"],
    "untitled_mech": ["DR above SP", "Mettle"],
    "delta_dust": ["durability", "components"],
}


@pytest.fixture
def watch(page, tmp_path):
    def open(replay):
        replay.save(tmp_path / "a.html")
        page.goto((tmp_path / "a.html").as_uri())
        at_moment(page, 0)
        return replay._stored.reel

    return open


def at_moment(page, number):
    expect(page.locator("body")).to_have_attribute("data-moment", str(number))


@pytest.mark.parametrize("number", range(len(GAMES)), ids=lambda number: f"game{number}")
def test_a_replay_opens_and_plays_to_its_end_with_no_network(page, watch, replay_of, number):
    game, requests = game_named(GAMES[number]), []
    page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
    reel, battle = watch(replay_of(game.sample)), finished(Battle(game.sample, 0, record=True), "tactician")
    for word in ON_ITS_SHEET[game.name]:
        expect(page.locator("#sheet")).to_contain_text(word, ignore_case=True)
    page.evaluate("for (let at = 0; at <= lastMoment(); at++) { looking.moment = at; draw(); }")
    at_moment(page, len(reel.moments) - 1)
    expect(page.locator("#status")).to_have_text(battle.scene().status)
    expect(page.locator("#log li").last).to_have_text(battle.events()[-1].text)
    expect(page.locator("#counters > g")).to_have_count(sum(token.hex is not None for token in battle.scene().tokens))
    assert set(requests) <= {"file", "data"}


def test_the_keys_and_the_buttons_move_through_time(page, watch, replay_of):
    reel = watch(replay_of("battletech-duel"))
    second_round = next(at for at, moment in enumerate(reel.moments) if moment.round == 2)
    for key, moment in (
        ("ArrowRight", 1),
        ("Shift+ArrowRight", second_round),
        ("End", len(reel.moments) - 1),
        ("Home", 0),
    ):
        page.keyboard.press(key)
        at_moment(page, moment)
    page.locator("#scrubber").fill("7")
    page.click("#back")
    at_moment(page, 6)
    page.select_option("#speed", "15")
    page.click("#play")
    page.wait_for_selector(f"body[data-moment='{len(reel.moments) - 1}']")


def test_the_map_pans_and_zooms_about_the_pointer(page, watch, replay_of):
    last = len(watch(replay_of("frame-zero-skirmish")).moments) - 1
    page.keyboard.press("End")
    at_moment(page, last)
    counter = page.locator("#counters > g").last.locator("polygon").first
    before = counter.bounding_box()
    page.mouse.move(before["x"], before["y"])
    page.mouse.wheel(0, -150)
    expect(page.locator("#tip")).to_be_visible()
    page.mouse.down()
    page.mouse.move(before["x"] + 40, before["y"] + 30, steps=3)
    page.mouse.up()
    after = counter.bounding_box()
    assert (after["x"], after["y"]) == pytest.approx((before["x"] + 40, before["y"] + 30), abs=2)
    assert after["width"] > 1.2 * before["width"]


def test_a_sides_view_lacks_what_is_hidden_from_it(page, watch, replay_of):
    watch(replay_of("delta-dust-fleet", max_rounds=5))
    expect(page.locator("#roster")).not_to_contain_text("contact")
    everything = page.locator("#counters > g").count()
    page.select_option("#view", label="what blue knows")
    expect(page.locator("#roster")).to_contain_text("contact")
    assert page.locator("#counters > g").count() < everything


def test_a_policys_chances_lie_on_the_map_and_its_values_on_the_timeline(page, watch, replay_of):
    first = watch(replay_of("battletech-duel", "champion", 4)).moments[0].insight
    expect(page.locator("#heat polygon")).to_have_count(len(first.picks))
    expect(page.locator("#insight")).to_contain_text(f"{first.value:+.2f}")
    expect(page.locator("#insight p").first).to_contain_text(first.picks[0].text)
    expect(page.locator("#values polyline")).to_have_count(4)  # a line and its casing, for each side


def test_a_unit_named_like_markup_stays_text_in_a_page_and_in_a_notebook(page, watch, tmp_path):
    (tmp_path / "a.mtf").write_text(mtf_text().replace("Test", MARKUP))
    battle = Battle(
        {"game": "battletech", "sides": [{"units": [tmp_path / "a.mtf"]}] * 2}, 0, record=True, max_rounds=2
    )
    watch(replay := Replay(finished(battle, "brawler")))
    page.keyboard.press("End")
    for part in ("#roster", "#sheet", "#log"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("body script, body img[src=x]").count() == 0
    (tmp_path / "notebook.html").write_text(f"<meta charset=utf-8>{replay._repr_html_()}", encoding="utf-8")
    page.goto((tmp_path / "notebook.html").as_uri())
    expect(page.frame_locator("iframe").locator("#roster")).to_contain_text(MARKUP)


def test_a_truncated_page_says_so(page, replay_of, tmp_path):
    replay_of("delta-dust-duel").save(path := tmp_path / "a.html")
    os.truncate(path, path.stat().st_size - 3000)
    page.goto(path.as_uri())
    expect(page.locator("#message")).to_contain_text("This replay is cut short or damaged")


def test_the_page_stays_small_wherever_a_long_battle_is_scrubbed_to(page, watch, replay_of):
    """How fast it then draws is for `benchmarks.scrubbing`."""
    last = len(watch(replay_of("battletech-company", max_rounds=8)).moments) - 1
    for moment in (last // 2, last, last // 3):
        page.locator("#scrubber").fill(str(moment))
        at_moment(page, moment)
        assert page.locator("body *").count() < 2000


def wait_for_decision(page, sitting):
    page.wait_for_selector("#turn:not([data-ready=''])[data-ready]")
    expect(page.locator("#turn")).to_have_attribute("data-ready", str(sitting.revision))


def click_on(page, sitting, action):
    """A hex or a unit on the map, and anything else by its button."""
    lit, expected = page.locator(f"#lit [data-action='{action}']"), sitting.revision + 1
    (lit if lit.count() else page.locator(f"#options [data-action='{action}']")).click()
    expect(page.locator("#turn")).to_have_attribute("data-ready", str(expected))


def test_a_whole_battle_is_played_by_clicking(page, serve, tmp_path):
    server, sitting = serve(Battle("battletech-duel", 3, record=True))
    adviser, clicked = mechgym.agent("tactician"), []
    page.goto(server.address)
    wait_for_decision(page, sitting)
    while not sitting.battle.over:
        clicked.append(sitting.battle.decode(action := adviser.act(sitting.battle)).kind)
        click_on(page, sitting, action)
    assert set(clicked) == {"hex", "unit", "option"}
    expect(page.locator("#status")).to_contain_text("wins")
    assert Replay.load(tmp_path / "game.json").battle().stats() == sitting.battle.stats()
    page.goto(page.locator("#whole").evaluate("link => link.href"))
    at_moment(page, 0)


def test_the_replies_of_several_sides_are_played_through_before_the_next_decision(page, serve):
    server, sitting = serve(Battle("frame-zero-three-way", 0, record=True), seat=1)
    page.emulate_media(reduced_motion="no-preference")
    page.goto(server.address)
    page.select_option("#speed", "15")
    wait_for_decision(page, sitting)
    counter = "new MutationObserver(() => window.shown = (window.shown ?? 0) + 1)"
    page.evaluate(f"{counter}.observe(document.body, {{ attributeFilter: ['data-moment'] }})")
    before = int(page.get_attribute("body", "data-moment"))
    for _ in range(4):
        click_on(page, sitting, sitting.battle.default_action())
    assert page.evaluate("window.shown") >= int(page.get_attribute("body", "data-moment")) - before > 4


def test_choices_are_lit_and_have_previews_hints_undo_and_saving(page, serve, tmp_path):
    server, sitting = serve(Battle("battletech-duel", 3, record=True))
    page.goto(server.address)
    wait_for_decision(page, sitting)
    legal = sitting.battle.legal_actions()
    expect(page.locator("#lit polygon")).to_have_count(len(legal))
    page.hover(f"#lit [data-action='{legal[-1]}']")
    expect(page.locator("#tip")).to_contain_text(sitting.battle.describe(legal[-1]))
    expect(page.locator("#tip")).to_contain_text("target modifier")
    page.click("#hint")
    expect(page.locator("#insight")).to_contain_text("advises")
    expect(page.locator("#heat polygon")).to_have_count(1)
    page.select_option("#hex-list", str(legal[-1]))
    page.click("#go")
    expect(page.locator("#turn")).to_have_attribute("data-ready", "1")
    page.click("#save")
    expect(page.locator("#saved")).to_contain_text("game.json")
    assert json.loads((tmp_path / "game.json").read_text())["script"]["agents"] == ["you", "brawler"]
    wait_for_decision(page, sitting)
    page.keyboard.press("u")
    expect(page.locator("#turn")).to_have_attribute("data-ready", "2")
    assert sitting.battle.legal_actions() == legal
    expect(page.locator("#lit polygon")).to_have_count(len(legal))
