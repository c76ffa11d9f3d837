from pathlib import Path

import pydantic
import pytest

from mechgym import InputError
from mechgym.core.documents import Document, Section


class Crew(Section):
    name: str
    skill: int = 4

    @classmethod
    def spelt_out(cls, given):
        return {"name": given} if isinstance(given, str) else given


class Size(Section):
    width: int = 16
    height: int = 17


class Plan(Section):
    rounds: int = pydantic.Field(40, ge=1)
    rate: float = 0.5
    assist: bool = True
    night: bool | None = None
    size: Size = Size()
    crews: list[Crew] = pydantic.Field([], max_length=2)


def plan(text, overrides=None):
    return Document.parse(text, "plan.yaml").validate(Plan, overrides)


def refusal(text, overrides=None):
    with pytest.raises(InputError) as caught:
        plan(text, overrides)
    return str(caught.value)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("0807", "0807"),
        ("0101", "0101"),  # octal 65 to YAML 1.1
        ("12:30", "12:30"),  # and this 750
        ("no", "no"),
        ("2024-01-02", "2024-01-02"),
        ("'12'", "12"),
        ("12", 12),
        ("-3", -3),
        ("1_000_000", 1_000_000),
        ("3e-4", 0.0003),  # text to YAML 1.1
        (".5", 0.5),
        ("TRUE", True),
        ("false", False),
        ("~", None),
        ("", None),
    ],
)
def test_scalars_avoid_the_traps_of_yaml(written, value):
    read = Document.parse(f"key: {written}", "x").data["key"]
    assert (read, type(read)) == (value, type(value))


def test_a_setting_reads_a_word_by_its_own_type():
    assert plan("assist: no\nnight: true\nrounds: 1e3\ncrews: [no]") == Plan(
        assist=False, night=True, rounds=1000, crews=[Crew(name="no")]
    )


def test_no_break_spaces_count_as_spaces():
    assert plan("size:\n\xa0\xa0width:\xa08").size.width == 8


def test_anchors_and_merges_are_expanded():
    crews = plan("crews:\n  - &ace {name: A, skill: 1}\n  - {<<: *ace, name: B}").crews
    assert [(crew.name, crew.skill) for crew in crews] == [("A", 1), ("B", 1)]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("rate: 1\nround: 3", "line 2: round: unknown setting. Did you mean 'rounds'?"),
        ("size:\n  width: 3\n  hieght: 4", "line 3: size.hieght: unknown setting. Did you mean 'height'?"),
        ("rounds: 3\nrate: 1\nrounds: 4", "line 3: rounds: given twice"),
        ("crews:\n  - A\n  - skill: 3", "line 3: crews.1.name: this setting is required"),
        ("crews: [A, B, C]", "line 1: crews: must list at most 2, not 3"),
        ("rounds: 0", "line 1: rounds: input should be greater than or equal to 1, not 0"),
        ("rounds: 2.5", "line 1: rounds: input should be a valid integer"),
        ("rounds: 1,200", "line 1: rounds: input should be a valid integer"),
        ("rounds: true", "line 1: rounds: cannot be true or false"),
        ("rounds:", "line 1: rounds: input should be a valid integer, not nothing"),
        ("rate: 1e999", "line 1: rate: input should be a finite number"),
        ("assist: maybe", "line 1: assist: input should be a valid boolean"),
        ("size: [3, 4]", "line 1: size: input should be a set of `key: value` lines, not [3, 4]"),
        ("size:\n\twidth: 3", "line 2: not valid YAML: indent with spaces, not tabs"),
        ("size: {width: 3\nrate: 1", "line 2: not valid YAML: while parsing a flow mapping from line 1"),
        ("rate: 1\n---\nrate: 2", "line 2: not valid YAML: expected a single document"),
        ("rate: 1\n? [a]\n: 1", "line 2: a key must be plain text"),
        ("crews: [!include crew.yaml]", "line 1: crews.0: YAML tags such as !include are not read"),
        ("size: !!python/object:x.Y {}", "line 1: size: YAML tags such as !!python/object:x.Y are not read"),
    ],
)
def test_a_fault_is_blamed_on_its_line_and_setting(text, start):
    assert refusal(text).startswith(f"plan.yaml, {start}")


def test_an_alias_that_contains_itself_is_refused():
    assert "too large or too deeply nested" in refusal("crews: &all [*all]")


def test_overrides_reach_defaults_lists_and_shorthand():
    changed = plan("rounds: 3\ncrews: [A, B]", {"size.width": 8, "crews.1.skill": 2})
    assert changed == Plan(rounds=3, size=Size(width=8), crews=[Crew(name="A"), Crew(name="B", skill=2)])


@pytest.mark.parametrize("crews", [["A", "B"], ("A", "B")])
def test_an_override_reaches_into_the_shorthand_of_an_earlier_one(crews):
    assert plan("rate: 1", {"crews": crews, "crews.1.skill": 2}).crews[1] == Crew(name="B", skill=2)
    assert list(crews) == ["A", "B"]


def test_only_the_result_of_all_overrides_must_be_valid():
    assert plan("crews: [A]", {"crews.0": {"skill": 1}, "crews.0.name": "B"}).crews == [Crew(name="B", skill=1)]


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"size.widht": 8, "rate": 1}, "size.widht: unknown setting. Did you mean 'width'?"),
        ({"crews.1.skill": 2}, "crews.1.skill: expected a position from 0 to 0, not 1"),
        ({"crews.-1": "B"}, "crews.-1: expected a position from 0 to 0, not '-1'"),
        ({"crews.0.name.first": "B"}, "crews.0.name.first: crews.0.name has no parts"),
        ({"rounds": 0}, "rounds: input should be greater than or equal to 1, not 0"),
        ({"crews": {"A", "B"}}, "crews: must be a list, not a set"),
    ],
)
def test_a_bad_override_is_blamed_and_not_the_file(overrides, cause):
    assert refusal("rounds: 3\ncrews: [A]", overrides) == f"plan.yaml (overridden): {cause}"


def test_paths_lie_beside_the_document_unless_overridden():
    document = Document.parse("crews: [A, B]", "plan.yaml", Path("plans"))
    document.validate(Plan, {"crews.1": "C"})
    assert document.path("maps\\x.board", "crews", 0, "name") == Path("plans/maps/x.board")
    assert document.path("x.board", "crews", 1, "name") == Path("x.board")
    assert document.path("~/x.board") == Path.home() / "x.board"
    assert document.path("~draft.board") == Path("plans/~draft.board")
