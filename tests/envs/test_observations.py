import ctypes
import hashlib
import json
import random
import re
from pathlib import Path

import numpy as np
import pytest

from nippon import Game, Step
from nippon.components import capacities, words
from nippon.engine import phases
from nippon.envs import (
    OBSERVATION_SIZE,
    PLAYER_STEPS,
    VERSION,
    action_mask,
    decode_observation,
    layout_1,
    observe,
)
from tests.envs.playing import random_game

GAMES = Path(__file__).parents[1] / "conformance" / "legal"


def cells(holder, path=""):
    """Every number of a record: its path, and how to read and write it."""
    if isinstance(holder, ctypes.Array):
        keys, read, write = range(len(holder)), holder.__getitem__, holder.__setitem__
    else:
        keys = [name for name, _ in holder._fields_]
        read, write = holder.__getattribute__, holder.__setattr__
    for key in keys:
        if isinstance(read(key), int):
            yield f"{path}.{key}", key, read, write
        else:
            yield from cells(read(key), f"{path}.{key}")


def crowded_game():
    """A position in which every field means something: each place has a worker or a tile."""
    game = random_game(steps=200)
    for player in game._state.players:
        player.worker_count, player.workers[:] = 6, [0, 1, 2, 3, 4, 5]
    for city in game._state.cities:
        for space in city.spaces:
            space.owner, space.tile = 1, 2
    return game


@pytest.mark.parametrize("seat", [1, 3])
def test_changing_any_field_of_the_state_changes_the_tensor(seat):
    game = crowded_game()
    before, unseen, tried = observe(game, seat), [], 0
    for path, key, read, write in cells(game._state):
        value = read(key)
        write(key, value - 1 if value > 0 else value + 1)
        if np.array_equal(observe(game, seat), before):
            unseen.append(path)
        write(key, value)
        tried += 1
    assert tried > 600
    # The hand is indexed by a tile's value, and no tile is worth 0.
    # The rest are zero with every set that layout 1 accepts.
    later = re.compile(r"\.(triggers|perks\.1[23]|pending\.(free|effects)\..*)$")
    assert [path for path in unseen if not later.search(path)] == [
        f".players.{seat}.hand.0" for seat in range(4)
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_different_positions_have_different_observations_within_the_bounds(players):
    game, dice, seen, steps = Game(players, chance="manual"), random.Random(players), set(), 0
    while not game.is_over:
        game.step(dice.choice(game.legal_steps()))
        observation = observe(game, 1)
        assert ((observation >= layout_1.LOWEST) & (observation <= layout_1.HIGHEST)).all()
        seen.add(observation.tobytes())
        steps += 1
    assert len(seen) == steps


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_observation_decodes_to_the_position_from_the_viewers_seat(players):
    game = random_game(players, seed=5, steps=70 * players)
    position = game.position()
    for viewer in range(1, players + 1):
        fields = decode_observation(observe(game, viewer))
        order = [(viewer - 1 + n) % players + 1 for n in range(players)]
        assert fields["companies.seat"].tolist() == order + [0] * (4 - players)
        for place, seat in enumerate(order):
            company = position.companies[seat - 1]
            own = {
                name.split(".")[1]: v[place] for name, v in fields.items() if "companies" in name
            }
            assert own["to_move"] == (seat == game.to_move)
            for name in ("points", "yen", "coal", "blueprints", "spare_machines"):
                assert own[name] == getattr(company, name)
            owned = [capacities.FACTORY_IDS[n] for n in np.flatnonzero(own["factories"])]
            assert owned == [factory.id for factory in company.factories]
            assert own["workers"].tolist() == [company.workers.count(c) for c in words.COLOURS]
            assert np.repeat(np.arange(1, 13), own["hand"]).tolist() == list(company.tiles)
            assert {
                (words.CITIES[city], words.GOODS[good]): own["tiles"][city, good]
                for city, good in np.argwhere(own["tiles"])
            } == {
                (city.city, space.good): space.tile
                for city in position.cities
                for space in city.spaces
                if space.seat == seat
            }
        assert fields["companies.tiles"].any()
        assert fields["bag.colours"].tolist() == list(position.bag.values())
        assert phases.NAMES[fields["turn.phase"].argmax()] == game.phase
        assert (fields["round"], fields["turns"]) == (game.round, game.turns)


def test_the_first_choice_of_a_kind_is_told_from_no_choice():
    game = Game(2, seed=1)
    assert not decode_observation(observe(game))["turn.action"].any()
    game.step(next(step for step in game.legal_steps() if Step.of(step).action == "invest"))
    assert decode_observation(observe(game))["turn.action"].tolist() == [1] + [0] * 8


def test_a_batch_decodes_with_its_leading_axes():
    observation = observe(Game(4, seed=1))
    fields = decode_observation(np.tile(observation, (3, 2, 1)))
    assert fields["companies.points"].shape == (3, 2, 4)
    assert fields["companies.points"][2, 1].tolist() == [10, 11, 12, 13]
    with pytest.raises(ValueError, match=str(OBSERVATION_SIZE)):
        decode_observation(observation[:-1])


def test_there_is_no_mask_for_chance_or_after_the_end():
    assert not action_mask(Game(2, chance="manual")).any()
    assert not action_mask(random_game(2)).any()
    game = Game(2, seed=1)
    assert np.flatnonzero(action_mask(game)).tolist() == game.legal_steps()


def test_version_1_never_changes():
    """Trained policies depend on these. A change needs a new version beside this one."""

    def digest(data):
        return hashlib.sha256(data).hexdigest()[:16]

    steps = [str(Step.of(step)) for step in range(PLAYER_STEPS)]
    places = {name: places.tolist() for name, places in layout_1.PLACES.items()}
    played = Game.load(GAMES / "01-4p-whole.nippon")
    seen = []
    for turn in played.history():
        game = played.at(turn.number - 1)
        for step in turn.steps[:-1]:
            game.step(step)
            seen.append(observe(game, 2))
    assert (VERSION, PLAYER_STEPS, OBSERVATION_SIZE) == (1, 248, 955)
    assert [
        digest(json.dumps(steps).encode()),
        digest(json.dumps(places).encode()),
        digest(np.array(seen, "<f4").tobytes()),
    ] == ["8de45770f96f5ca1", "7583a4aba0a67c97", "c68fdfb4025aed92"]


def test_the_manual_lists_every_field_with_its_place_and_divisor():
    page = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
    for name, places in layout_1.PLACES.items():
        shape = " × ".join(map(str, places.shape))
        divisors = " or ".join(f"{d:.0f}" for d in np.unique(1 / layout_1.SCALES[places]))
        assert f"| `{name}` | {places.min()} | {shape} | {divisors} |" in page
