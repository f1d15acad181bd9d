"""The two promises: what programs use stays, and what users stored still opens."""

import hashlib
import json
import re
from pathlib import Path

import pytest

import nippon
from nippon.bots.baselines import weights
from nippon.components import shipped_text
from tests.project.files import ROOT
from tests.project.surface import SECTIONS

FROZEN = Path(__file__).with_name("frozen")


def promised(title):
    page = (ROOT / "docs" / "public.md").read_text(encoding="utf-8")
    lines = re.search(rf"## {title}\n\n```text\n(.*?)\n```", page, re.DOTALL)[1].splitlines()
    return {name: parts.split() for name, _, parts in (line.partition(": ") for line in lines)}


@pytest.mark.parametrize("title", SECTIONS)
def test_all_that_is_promised_is_there_and_all_that_is_there_is_named(title):
    offered, listed = dict(SECTIONS[title]()), promised(title)
    assert offered.keys() == listed.keys()
    for name, parts in listed.items():
        if title == "Python":  # parameters may be passed by position
            assert offered[name][: len(parts)] == parts, name
        assert set(parts) <= set(offered[name]), name


@pytest.mark.parametrize("name", ["standard-1", "custom-1", "abilities-1"])
def test_a_frozen_record_opens_whole(name):
    game = nippon.Game.load(FROZEN / f"{name}.nippon")
    frozen = json.loads((FROZEN / f"{name}.json").read_text(encoding="utf-8"))
    assert {key: game.summary()[key] for key in frozen} == frozen
    assert game.names[1] == "소나무"


def test_a_frozen_set_opens_and_is_the_one_that_its_record_carries():
    components = nippon.load_components(FROZEN / "custom-1.toml")
    assert components == nippon.Game.load(FROZEN / "custom-1.nippon").components
    assert (components.prices.ship, len(components.tracks.mine)) == (3000, 14)


@pytest.mark.parametrize(
    ("id", "digest"), [("standard-1", "875ff69dcdfee673"), ("standard-2", "81fdf8ec28de079d")]
)
def test_a_shipped_set_never_changes(id, digest):
    assert hashlib.sha256(shipped_text(id).encode()).hexdigest()[:16] == digest


def test_the_layout_of_the_first_network_format_never_changes():
    shapes = {name: cells.shape for name, cells in weights.load(weights.SHIPPED).items()}
    assert (weights.FORMAT, shapes["rows"], shapes["second"]) == (
        "nippon-network-1",
        (1410, 256),
        (32, 256),
    )
