"""No accepted component set overflows the engine, makes a game endless or breaks the bots.

Compiled code wraps numbers and overruns arrays silently. So each game is also played by the same
rules as plain Python, on records that check every number that is stored and every index.
"""

import ctypes
import math
import random
from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from nippon import ComponentError, Game, Options, Step
from nippon.bots import make_bot
from nippon.bots.baselines import candidates, lines, workspaces
from nippon.bots.search.trials import ranked
from nippon.components import components_of, standard, values
from nippon.engine import moves, packing
from nippon.engine.numbering import CHANCE_STEPS
from nippon.engine.state import State, state_in
from nippon.engine.tables import Tables, tables_in
from nippon.envs import decode_observation, layout_1, lengths, observe
from tests.engine.generating import EXTREMES, RICHEST, generated_set, moods
from tests.envs.playing import stalling_step

options = st.builds(Options, st.sampled_from(["last-row", "empty-slot"]), st.booleans())
LONG = Options("empty-slot")


def _layouts(kind):
    if issubclass(kind, ctypes.Array):
        yield kind
        yield from _layouts(kind._type_)
    elif issubclass(kind, ctypes.Structure):
        yield kind
        for _, field in kind._fields_:
            yield from _layouts(field)


def _set_field(record, name, value):
    ctypes.Structure.__setattr__(record, name, value)
    assert not isinstance(value, int) or getattr(record, name) == value, f"{name} overflows"


def _set_item(array, index, value):
    ctypes.Array.__setitem__(array, index, value)
    if isinstance(index, slice):
        assert array[index] == list(value), "an array overflows"
    else:
        assert index >= 0, "a negative index"
        assert not isinstance(value, int) or array[index] == value, "an array overflows"


@contextmanager
def checked_records():
    with pytest.MonkeyPatch.context() as patch:
        for kind in {*_layouts(State), *_layouts(Tables), *_layouts(candidates.Workspace)}:
            if issubclass(kind, ctypes.Array):
                patch.setattr(kind, "__setitem__", _set_item)
            else:
                patch.setattr(kind, "__setattr__", _set_field)
        yield


def test_the_checked_records_notice_an_overflow():
    player = State().players[0]
    with checked_records():
        with pytest.raises(AssertionError, match="coal overflows"):
            player.coal = 2**15
        with pytest.raises(AssertionError, match="overflows"):
            player.placed[0] += 128
        with pytest.raises(AssertionError, match="negative"):
            player.placed[-1] = 1
    player.coal = 2**15
    assert player.coal < 0


def hoarding_step(game, dice):
    """Pile things up: keep every blueprint, and do each action as often as it goes."""

    def greed(number):
        step = Step.of(number)
        rank = {"end": -2, "advance": -3, "consolidate": -1}.get(step.kind, 0)
        rank += 0.5 * (step.action in ("invest", "market", "export")) + (step.tile or 0) / 12
        return rank + dice.random()

    return max(game.legal_steps(), key=greed)


def random_step(game, dice):
    return dice.choice(game.legal_steps())


def check_finished(game):
    steps = list(game._history)
    chosen = sum(step not in CHANCE_STEPS for step in steps)
    assert chosen <= lengths.most_player_steps(game.players)
    assert len(steps) - chosen <= lengths.most_chance_steps(game.players)
    buffer = game._constants.origin.copy()
    with checked_records():
        packed = packing.pack.__wrapped__(game.components)
        state, tables = state_in(buffer, 0), tables_in(packed, 0)
        for step in steps:
            moves.apply(state, tables, step)
    assert np.array_equal(buffer, game._buffer)
    for company in game.position().companies:
        assert min(company.yen, company.coal, company.blueprints) >= 0
        assert sum(company.earned.values()) == company.points
    assert Game.from_record(game.record()).summary() == game.summary()


def check_observation(game):
    observation = observe(game, 1)
    assert ((observation >= layout_1.LOWEST) & (observation <= layout_1.HIGHEST)).all()
    fields, player = decode_observation(observation), game._state.players[0]
    assert (fields["companies.yen"][0], fields["companies.points"][0]) == (
        player.yen,
        player.points,
    )


def check_set(moods, seed, players, options):
    components, dice = generated_set(moods, seed), random.Random(seed)
    for choose in (random_step, hoarding_step, stalling_step):
        game = Game(players, seed, options=options, components=components)
        while not game.is_over:
            assert game.turns <= lengths.most_turns(players)
            game.step(choose(game, dice))
            if (
                moods.get("is_plain")
                and choose is hoarding_step
                and game.phase in ("after", "over")
            ):
                check_observation(game)
        check_finished(game)

    game, greedy = Game(players, seed, options=options, components=components), make_bot("greedy")
    master = make_bot("master", seed, nodes=4)
    while not game.is_over:
        assert game.turns <= lengths.most_turns(players)
        for steps, value in lines.shortlist(game, workspaces.heuristic_pool(), 4, 6):
            assert math.isfinite(value)
            game.turn_of(steps)
        game.play((greedy if game.turns % 16 else master).choose(game))
    check_finished(game)


def generated(examples):
    def decorate(test):
        for index, extreme in enumerate(EXTREMES):
            test = example(extreme, 1, 4 - index % 3, LONG)(test)
        test = given(moods, st.integers(0, 2**32), st.integers(2, 4), options)(test)
        return settings(max_examples=examples, derandomize=True, deadline=None, database=None)(test)

    return decorate


@generated(12)
def test_every_game_of_a_generated_set_ends_and_fits(moods, seed, players, options):
    check_set(moods, seed, players, options)


@pytest.mark.full
@generated(150)
def test_the_same_of_many_more_sets(moods, seed, players, options):
    check_set(moods, seed, players, options)


def test_the_generator_stays_inside_its_arrays_where_the_choice_is_widest():
    """Six full factories, twelve contracts of six goods, and blueprints for every advance."""
    data = generated_set(RICHEST | {"influence": "any"}, 1).model_dump()
    for contract in data["contracts"]["entries"].values():
        contract["needs"] = [1, 2, 3, 4, 5, 6]
    game = Game(2, 1, components=components_of(data))
    player = game._state.players[0]
    player.blueprints = 100
    for good, factory in enumerate(player.factories):
        factory.kind, factory.goods = 6 * good, values.MAX_STORAGE - good
    found = lines.shortlist(game, workspaces.heuristic_pool(), 4, 6)
    workspace = candidates.workspace_in(workspaces.new_workspace(None), 0)
    with checked_records():
        candidates.generate(game._state, game._tables, workspace, 4, 6)
    best = ranked(workspace.finalists, 0)
    assert workspace.evaluator.evaluations > candidates.MOST_FORMS
    assert best.value == pytest.approx(found[0][1])
    for steps, _ in found:
        game.turn_of(steps)


def test_the_generated_sets_reach_the_bounds_of_the_model():
    lowest, highest = (generated_set(extreme, 1) for extreme in EXTREMES[:2])
    assert (lowest.start.yen, highest.start.yen) == (0, values.MAX_YEN)
    assert (len(lowest.factories.entries), len(highest.factories.entries)) == (0, 36)
    assert highest.factories.entries["bulb-6"].perk.export_points == values.MAX_COUNT

    game, dice, most = Game(2, 1, components=generated_set(RICHEST, 1)), random.Random(1), 0
    while not game.is_over:
        game.step(hoarding_step(game, dice))
        most = max(most, game._state.players[0].yen)
    assert most > 10 * values.MAX_YEN


def test_a_set_in_which_all_could_pass_for_ever_is_refused():
    data = standard().model_dump()
    data["prices"]["machine"] = data["tracks"]["income"][0] + 1
    with pytest.raises(ComponentError) as refused:
        components_of(data)
    assert refused.value.path == ("tracks", "income")
