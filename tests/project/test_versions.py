"""Sets, rules and layouts have versions, and what is asked for by version is given or refused."""

import pytest

from nippon import ComponentError, Game, UnreadableError
from nippon.cli import main
from nippon.components import SHIPPED_IDS, shipped, standard, write_components
from nippon.envs import BatchEnv, action_mask, decode_observation, observe


@pytest.mark.parametrize("id", SHIPPED_IDS)
def test_a_record_names_a_shipped_set_by_its_id_alone(id):
    record = Game(2, 1, components=shipped(id)).record()
    assert f"components: {id}\n" in record and "|" not in record
    assert Game.from_record(record).components is shipped(id)


def test_programs_keep_the_first_set():
    unnamed = Game(2, 1).record().replace("components: standard-1\n", "")
    env = BatchEnv(1)
    env.reset(seed=1)
    sets = (standard(), Game().components, Game.from_record(unnamed).components)
    assert {each.id for each in (*sets, env.game(0).components)} == {"standard-1"}


def test_the_shipped_sets_differ_in_their_stand_ins_alone():
    first, second = shipped("standard-1"), shipped("standard-2")
    assert first.sources() == second.sources()
    changed = [name for name in first.sources() if getattr(first, name) != getattr(second, name)]
    assert {first.sources()[name] for name in changed} == {"stand-in"}


def test_an_own_set_that_took_a_later_shipped_id_keeps_its_numbers():
    own = standard().model_copy(update={"id": "my-box"})
    record = Game(2, 1, components=own).record().replace("my-box", "standard-2")
    opened = Game.from_record(record).components
    assert (opened.id, opened.factories) == ("standard-2-edited", own.factories)


@pytest.mark.parametrize("id", ["standard-0", "../standard-1", "", None])
def test_another_id_is_refused_with_the_shipped_ones(id):
    with pytest.raises(ComponentError, match="standard-1"):
        shipped(id)


@pytest.mark.parametrize(
    "command",
    [
        "play --components",
        "arena random random --components",
        "balance --components",
        "balance --versus-components",
    ],
)
def test_every_command_looks_a_set_up_among_the_shipped(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([*command.split(), "standard-0", "--lang", "en"]) == 1
    assert "no shipped set has this id" in " ".join(capsys.readouterr().err.split())


def test_a_file_comes_before_a_shipped_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def yen():
        env = BatchEnv(1, components="standard-1")
        env.reset(seed=1)
        return env.game(0).components.start.yen

    assert yen() == 12000
    text = write_components(standard()).replace("yen = 12000", "yen = 13000", 1)
    (tmp_path / "standard-1").write_text(text, encoding="utf-8")
    assert yen() == 13000


def with_revision(revision):
    return Game(2, 1).record().replace("P1:", f"rules-revision: {revision}\nP1:", 1)


def test_a_game_knows_its_rules_revision():
    stated = Game.from_record(with_revision(1))
    assert Game(2, 1).rules_revision == stated.rules_revision == stated.at(0).rules_revision == 1
    assert stated.record() == Game(2, 1).record() and not stated.warnings


@pytest.mark.parametrize(
    ("revision", "key"),
    [(2, "record-later-revision"), (0, "record-bad-revision"), ("one", "record-bad-revision")],
)
def test_an_unknown_rules_revision_is_refused_at_its_line(revision, key):
    with pytest.raises(UnreadableError) as refused:
        Game.from_record(with_revision(revision))
    assert (refused.value.message.key, refused.value.line) == (key, 2)


def test_a_layout_is_chosen_by_its_version():
    game = Game(2, 1)
    assert (observe(game, 1, layout=1).shape, action_mask(game, layout=1).shape) == ((955,), (248,))
    for ask in (
        lambda: observe(game, 1, layout=99),
        lambda: action_mask(game, layout=99),
        lambda: decode_observation(observe(game, 1), layout=99),
        lambda: BatchEnv(1, layout=99),
    ):
        with pytest.raises(ValueError, match="99"):
            ask()
