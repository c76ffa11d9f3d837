import pytest

from mechgym import InputError
from mechgym.core.xml_files import parse_xml


def test_case_spacing_and_the_declaration_make_no_difference():
    root = parse_xml('\n<!-- hm -->\n<?xml version="1.0" encoding="UTF-16"?>\n<A Name=" é  &amp; x ">t<b/></A>', "x")
    assert (root.tag, root.line, root.attributes, root.text) == ("a", 4, {"name": "é & x"}, "t")
    assert [child.tag for child in root.children] == ["b"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE a [<!ENTITY x "y">]>\n<a>&x;</a>', "line 1: a <!DOCTYPE> is not read"),
        ("<a>\n&x;</a>", "line 2: not valid XML: undefined entity"),
        ("<a>\n<b>\n</a>", "line 3: not valid XML: mismatched tag"),
        ("", "line 1: not valid XML: no element found"),
        ('<a b="1" B="2"/>', "line 1: <a> gives an attribute twice"),
        pytest.param("<a>" * 21, "line 1: past the limit", id="deep"),
        pytest.param("<a>" + "<b/>" * 200_000, "line 1: past the limit", id="many"),
    ],
)
def test_a_fault_is_blamed_on_its_line(text, cause):
    with pytest.raises(InputError, match=f"^x.mul, {cause}"):
        parse_xml(text, "x.mul")
