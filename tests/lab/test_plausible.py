"""The sets that training draws."""

import json

from nippon import Game
from nippon.bots import unusual_tables
from nippon.cli import main
from nippon.components import read_components, standard, write_components
from nippon.lab import plausible_set
from tests.project.files import ROOT

SETS = [plausible_set(seed, abilities=seed % 2 == 0) for seed in range(200)]


def has_abilities(components):
    return any(factory.when for factory in components.factories.entries.values())


def test_a_seed_gives_one_set_which_survives_its_file():
    assert plausible_set(4, abilities=True) == SETS[4] == read_components(write_components(SETS[4]))


def test_every_table_varies():
    for table in standard().sources():
        assert len({getattr(each, table).model_dump_json() for each in SETS}) > 20, table


def test_abilities_come_when_asked_for():
    assert sum(map(has_abilities, SETS[::2])) > 95
    assert not any(map(has_abilities, SETS[1::2]))


def test_neither_they_nor_the_boxes_of_the_conformance_games_are_called_unusual():
    games = (ROOT / "tests" / "conformance").glob("abilities/box-*.nippon")
    boxes = [Game.load(path).components for path in games]
    assert boxes
    assert {each.id: found for each in SETS + boxes if (found := unusual_tables(each))} == {}


def test_the_arena_plays_on_generated_sets(tmp_path, capsys):
    arguments = ["random", "random", "--games", "4", "--components", "plausible:2", "--json"]
    assert main(["arena", *arguments, "--workers", "1", "--out", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 4
    played = {Game.load(path).components for path in tmp_path.glob("*.nippon")}
    assert played == {SETS[1], SETS[2]}
