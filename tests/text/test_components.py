import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nippon.components import (
    ComponentError,
    Perks,
    components_of,
    load_components,
    read_components,
    shipped_text,
    standard,
    write_components,
)
from nippon.components.capacities import CONTRACT_IDS, FACTORY_IDS
from nippon.components.reading import MAX_SET_BYTES

TEXT = shipped_text("standard-1")


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def refusal(source):
    with pytest.raises(ComponentError) as caught:
        read_components(source)
    return caught.value


def test_the_model_mirrors_the_file():
    components = standard()
    assert components.prices.steps == (1000, 3000, 6000)
    assert components.achievements.yen.per == 6000
    assert components.regions.north.bonus.coal == 2
    assert components.contracts.entries["c8"].needs == (2, 2, 1, 1)
    assert components.factories.entries["paper-4"].coal == 1
    assert components.factories.entries["lens-1"].perk.machine_discount == 2000
    assert components.sources()["tracks"] == "stand-in"
    assert components_of(components.model_dump(mode="json")) is components
    assert pickle.loads(pickle.dumps(components)) == components


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "yen = 12000",
            "yen = -1",
            "[start] yen: Must be a whole number from 0 to 100,000, not -1",
        ),
        ("yen = 12000", "yen = 100001", "[start] yen: Must be a whole number"),
        ("yen = 12000", 'yen = "12.000"', 'not "12.000"'),
        ("yen = 12000", "yen = 12.5", "not 12.5"),
        ("yen = 12000", "yen = nan", "not nan"),
        ("yen = 12000", "yen = true", "not true"),
        ("yen = 12000", "yen = 12,000", "13: This is not valid TOML: yen = 12,000"),
        ("yen = 12000", "yen = 1\nyen = 2", "14: A key or table is given twice"),
        ("yen = 12000", "yenn = 12000", 'Did you mean "yen"?'),
        ("wage = 3000", "", "[prices] wage: This is required"),
        ("advance = 3", "advance = 0", "[prices] advance: Must be a whole number from 1 to 20"),
        ("[1000, 3000, 6000]", "[1000]", "[prices] steps: Must have 3 items, not 1"),
        ("[1000, 3000, 6000]", "1000", "[prices] steps: Must be a list"),
        ("machine = 5000", "machine = 12001", "[tracks] income: The first step must give"),
        ("14000, 15000", "15000, 14000", "[tracks] income, item 3: The numbers may not fall"),
        ("[4, 7, 9, 11]", "[4, 12]", "[tracks] mine_stars: A star must be on a step from 0 to 11"),
        ("[4, 7, 9, 11]", "[4, 4]", "[tracks] mine_stars: Each number must be above"),
        ('["market"]', '["mine"]', "[slots] actions: Each action must be on exactly one slot"),
        ("[3, 4, 5]", "[3, 5, 4]", "[levels] influence, item 2, item 3: The numbers may not fall"),
        ("storage = 4", "storage = 13", "from 1 to 12"),
        ("copies = 2", "copies = 0", "[rewards] copies: Must be a whole number from 1 to 4"),
        ("per = 6000", "per = 0", "[achievements] yen.per:"),
        ('"sapporo", "sendai"', '"tokyo", "sendai"', "[regions] north.cities: The map is fixed"),
        ('"paper", "lens", "clock"', '"paper", "lens", "lens"', "lens is there twice"),
        ('"paper", "lens", "clock"', '"papr", "lens", "clock"', 'Did you mean "paper"?'),
        ("c8 =", "c13 =", "[contracts] c13: There is no such key"),
        ("needs = [2],", "needs = [],", "[contracts] c1.needs: Must have 1 to 6 items, not 0"),
        ("{ points = 14 }", "{ machines = 1 }", "[contracts] c8.gain.machines: There is no such"),
        ("silk-4 =", "silk-7 =", "[factories] silk-7: There is no such key"),
        ("{ coal = 1 }", "3", "[factories] paper-4: Must be a table"),
        ('source = "likely"', 'source = "guess"', "[levels] source: Must be rules, likely"),
        ('id = "standard-1"', 'id = "a\\nb:"', "id: Must be a name in quotes"),
    ],
)
def test_a_wrong_value_is_named(old, new, said):
    error = refusal(edited(old, new))
    assert said in error.text("en")
    assert re.search("[가-힣]", error.text("ko"))
    assert pickle.loads(pickle.dumps(error)).text("en") == error.text("en")


def test_every_number_is_bounded():
    written = write_components(standard())
    numbers = list(re.finditer(r"(?<=[ \[])\d+", written))
    assert len(numbers) > 150
    for number in numbers:
        for wild in ("-1", "100001"):
            error = refusal(written[: number.start()] + wild + written[number.end() :])
            assert "Must be a whole number" in error.text("en")


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp949"])
def test_a_file_from_notepad_reads_like_a_clean_one(tmp_path, encoding):
    path = tmp_path / "내 상자.toml"
    path.write_bytes(("# 내 상자\n" + TEXT).replace("\n", "\r\n").encode(encoding))
    assert load_components(path) == standard()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("yen = 12000", "Yen\u00a0＝ １２０００"),
        ("yen = 12000", "yen = 12000.0"),
        ("yen = 12000", 'yen = "12000"'),
        ("id =", "```toml\nid ="),
        ('"knowledge", "produce"', "“Knowledge”, “produce”"),
    ],
)
def test_typing_habits_change_nothing(old, new):
    assert read_components(edited(old, new)) == standard()


def test_an_edited_set_is_never_standard_1():
    components = read_components(edited("yen = 12000", "yen = 13000"))
    assert (components.id, components.start.yen) == ("standard-1-edited", 13000)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("#" * (MAX_SET_BYTES + 1), "too large"),
        ("a = " + "[\n" * 5000, "nested at most 8"),
        ("a" + ".a" * 400 + " = 1", "nested at most 8"),
        ("a = " + "9" * 5000, "at most 1,000 characters"),
        (b"\x89PNG\r\n\x1a\n\xff\x81\xc3\xa9\xff", "not text"),
        ("", "id: This is required"),
    ],
    ids=["size", "lists", "keys", "digits", "picture", "empty"],
)
def test_input_past_a_limit_is_refused(source, said):
    assert said in refusal(source).text("en")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ComponentError) as caught:
        load_components(tmp_path / "box.toml")
    assert caught.value.text("en").endswith("box.toml: There is no such file.")


small = st.integers(0, 20)
gains = st.dictionaries(st.sampled_from(["yen", "coal", "points", "income", "mine"]), small)
perks = st.dictionaries(st.sampled_from(list(Perks.model_fields)), small)
factories = st.fixed_dictionaries({}, optional={"gain": gains, "perk": perks, "coal": small})
contracts = st.fixed_dictionaries(
    {"needs": st.lists(st.integers(1, 12), min_size=1, max_size=6), "gain": gains}
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.sampled_from(["my box", "내 상자-2.0"]),
    st.dictionaries(st.sampled_from(FACTORY_IDS), factories),
    st.dictionaries(st.sampled_from(CONTRACT_IDS), contracts),
)
def test_a_set_survives_writing_and_reading(name, factories, contracts):
    data = standard().model_dump() | {"id": name}
    data["factories"] = {"source": "box", **factories}
    data["contracts"] = {"source": "box", **contracts}
    components = components_of(data)
    assert components.factories.entries.keys() == factories.keys()
    assert read_components(write_components(components)) == components


def test_a_name_is_accepted_only_as_it_reads_back():
    wide = components_of(standard().model_dump() | {"id": "상자 ２"})
    assert wide.id == read_components(write_components(wide)).id == "상자 2"
    with pytest.raises(ComponentError, match="id"):
        components_of(standard().model_dump() | {"id": "상자 ½"})
