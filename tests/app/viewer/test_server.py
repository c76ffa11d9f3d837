import http.client
import json
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

import mechgym
from mechgym import Battle, Replay
from mechgym.core.players import as_known
from mechgym.viewer.sitting import Sitting, claim_file_like
from tests.conformance.games import module_for
from tests.core.battletech.tabletop import mtf_text
from tests.core.battletech.test_observation import ARROW


class Client:
    """It sends what the page would."""

    def __init__(self, address):
        parts = urlsplit(address)
        self.host, self.token, self.game = parts.netloc, parse_qs(parts.query)["token"][0], {}

    def request(self, method, path, body=None, **changes):
        headers = {"Host": self.host, "Origin": f"http://{self.host}", "X-Token": self.token}
        headers |= {"Content-Type": "application/json"} | {
            key.replace("_", "-"): value for key, value in changes.items()
        }
        connection = http.client.HTTPConnection(self.host)
        connection.request(method, path, body, {key: value for key, value in headers.items() if value is not None})
        response = connection.getresponse()
        return response.status, response.read().decode()

    def order(self, name, **details):
        status, text = self.request(
            "POST", f"/api/{name}", json.dumps({"revision": self.game.get("revision"), **details})
        )
        answer = json.loads(text)
        self.game = answer.get("game", self.game)
        return status, answer


@pytest.fixture
def duel(serve):
    server, sitting = serve(Battle("battletech-duel", 3, record=True))
    (client := Client(server.address)).order("look")
    return client, sitting


def test_it_listens_on_loopback_alone(serve):
    assert serve(Battle("delta-dust-duel", 0, record=True))[0].listener.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "change",
    [
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": None},
        {"X_Token": "x"},
        {"X_Token": None},
    ],
    ids=str,
)
def test_an_order_from_anything_but_its_own_page_is_refused(duel, change):
    client, sitting = duel
    body = json.dumps({"revision": 0, "action": client.game["default"]})
    assert client.request("POST", "/api/play", body, **change)[0] == 403
    assert sitting.revision == 0
    assert client.request("POST", "/api/play", body)[0] == 200


def test_the_page_needs_the_token_too(duel):
    client, _ = duel
    paths = "/", "/?token=%C3%A9", f"/?token={client.token}"
    assert [client.request("GET", path, Origin=None)[0] for path in paths] == [403, 403, 200]


@pytest.mark.parametrize("action", [-1, 10**30, "3", None, True, 1.0, [1]])
def test_every_action_is_checked(duel, action):
    client, sitting = duel
    before = sitting.battle.to_bytes()
    status, answer = client.order("play", action=action)
    assert (status, "is not legal now" in answer["error"], sitting.battle.to_bytes()) == (400, True, before)


@pytest.mark.parametrize("body", ["", "[]", "{", '{"known": {"tokens": -1}}', '{"known": 3}', "[" * 5000])
def test_a_malformed_order_is_refused(duel, body):
    assert duel[0].request("POST", "/api/look", body)[0] == 400


def test_a_page_that_is_behind_cannot_play(duel):
    client, _ = duel
    client.order("play", action=client.game["default"])
    assert client.order("play", action=client.game["default"], revision=0)[0] == 409


def test_the_choices_are_the_legal_actions_with_the_observations_previews(duel):
    client, sitting = duel
    assert [choice["action"] for choice in client.game["choices"]] == sitting.battle.legal_actions()
    walked = {choice["text"]: choice["previews"] for choice in client.game["choices"]}
    names = [preview["name"] for preview in client.game["previews"]["hex"]]
    assert {len(previews) for previews in walked.values()} == {len(names)}
    assert {previews[names.index("target modifier")] for previews in walked.values()} <= {
        0,
        1,
        2,
        3,
        4,
    }  # the book's modifiers


def test_undo_goes_back_to_the_decision_before(duel):
    client, sitting = duel
    assert client.order("undo")[0] == 400
    states = []
    for _ in range(4):
        states.append((sitting.battle.to_bytes(), client.order("look")[1]["parts"]["moments"]))
        client.order("play", action=client.game["choices"][-1]["action"])
    for state in reversed(states):
        client.order("undo")
        assert (sitting.battle.to_bytes(), client.order("look")[1]["parts"]["moments"]) == state


def test_hints_come_only_from_the_agents_that_the_command_named(duel):
    client, sitting = duel
    best = client.order("hint", adviser="champion")[1]["hint"]["picks"][0]["action"]
    assert best == mechgym.agent("champion").act(sitting.battle)
    assert client.order("hint", adviser="tactician")[1]["hint"]["picks"][0]["action"] in sitting.battle.legal_actions()
    assert "unknown adviser 'my_module:Agent'" in client.order("hint", adviser="my_module:Agent")[1]["error"]


def test_the_whole_replay_waits_for_the_end(serve, tmp_path):
    client = Client(serve(Battle("delta-dust-duel", 0, record=True, max_rounds=2))[0].address)
    client.order("look")
    while not client.game["is_over"]:
        assert client.request("GET", f"/replay?token={client.token}")[0] == 403
        client.order("play", action=client.game["default"])
    assert client.request("GET", f"/replay?token={client.token}")[0] == 200
    assert Replay.load(tmp_path / "game.json").battle().over


def test_an_opponent_that_fails_takes_nothing_with_it(serve):
    class Brittle:
        def act(self, battle):
            if battle.round > 1:
                raise ValueError("a secret")
            return battle.default_action()

    server, sitting = serve(Battle("battletech-duel", 3, record=True), opponent=Brittle())
    (client := Client(server.address)).order("look")
    for _ in range(10):
        before, (status, answer) = sitting.battle.to_bytes(), client.order("play", action=client.game["default"])
    assert (status, sitting.battle.to_bytes()) == (500, before)
    assert "a secret" not in answer["error"]


@pytest.mark.parametrize(
    ("scenario", "seat"), [("delta-dust-fleet", 0), ("battletech-night-raid", 0), ("battletech-night-raid", 1)]
)
def test_what_is_sent_is_the_same_whatever_is_hidden(scenario, seat, tmp_path):
    battle, bot = Battle(scenario, 12345678901, record=True), mechgym.agent("tactician")
    while battle.round < 2 or battle.to_move != seat:
        battle.step(bot.act(as_known(battle.batch, 0)))
    twin = module_for(battle.scenario.game.name).change_hidden(battle, seat, 1)
    sittings = [Sitting(each, seat, bot, [mechgym.agent("champion")], tmp_path / "a.json") for each in (battle, twin)]
    sent, same = (json.dumps([each.update({}), each.hint("champion")]) for each in sittings)
    assert sent == same
    assert "12345678901" not in sent


def test_neither_the_opponents_decisions_nor_their_number_is_told_where_they_may_be_secret(tmp_path):
    battle = Battle("delta-dust-fleet", 0, record=True)
    sitting = Sitting(battle, 0, mechgym.agent("tactician"), [], tmp_path / "a.json")
    while sitting.battle.round < 4:
        sitting.play(sitting.battle.default_action())
    moments = sitting.update({})["parts"]["moments"]["items"]
    assert {entry["side"] for moment in moments for entry in moment["log"] if entry["kind"] == "decision"} == {0}
    assert [moment["to_move"] for moment in moments] == [0] * (sitting.revision + 1)


def test_an_arrows_aim_is_a_secret(tmp_path):
    (tmp_path / "a.mtf").write_text(mtf_text(**ARROW))
    assert Battle({"game": "battletech", "sides": [{"units": [tmp_path / "a.mtf"]}] * 2}).scenario.keeps_secrets


def test_a_finished_games_file_is_kept_when_its_end_is_undone(tmp_path):
    battle = Battle("delta-dust-duel", 0, record=True, max_rounds=2)
    sitting = Sitting(battle, 0, mechgym.agent("brawler"), [], claim_file_like(tmp_path / "a.json"))
    assert claim_file_like(tmp_path / "a.json").name == "a-2.json"  # as another game would
    while not sitting.battle.over:
        sitting.play(sitting.battle.default_action())
    sitting.save()
    sitting.undo()
    sitting.save()
    assert [Replay.load(tmp_path / name).battle().over for name in ("a-1.json", "a-3.json")] == [True, False]


def test_a_game_is_saved_as_its_terminal_closes_and_goes_on_where_it_was(tmp_path):
    def sit_down(*arguments, moves):
        command = [sys.executable, "-m", "mechgym", "play", *arguments, "--no-browser"]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
            (client := Client(process.stdout.readline().split()[-1])).order("look")
            for _ in range(moves):
                client.order("play", action=client.game["choices"][-1]["action"])
            seen = client.order("look")[1]
            process.send_signal(signal.SIGHUP)
        assert process.returncode == 0
        return seen["heading"]["agents"], seen["parts"]["moments"], seen["game"]["choices"]

    first = sit_down("lancer-duel", "--opponent=brawler", "--side=1", "--seed=0", moves=3)
    assert first[0] == ["brawler", "you"]
    assert sit_down("lancer-duel-1.json", moves=0) == first


def test_a_saved_game_runs_no_code_that_the_command_does_not_name(refusal, replay_of):
    replay_of("delta-dust-duel").save("a.json")
    data = json.loads(Path("a.json").read_text())
    data["script"]["agents"] = ["you", "my_module:Agent"]
    Path("a.json").write_text(json.dumps(data))
    assert "A file runs no code, so name it by --opponent" in refusal("play", "a.json")
    assert "--save takes a .json file that is not there yet" in refusal("play", "lancer-duel", "--save=a.json")
    assert "a game cannot be saved here" in refusal("play", "lancer-duel", "--save=a.json/b.json")
