"""Positions and scores are put together from cached parts, which must never show."""

import copy
import random
from dataclasses import fields, is_dataclass

import pytest

from nippon.components import read_components, standard, write_components
from nippon.game import Game, Options, Step
from nippon.game.derive import caching, events, position, scores
from tests.engine.generating import RICHEST, generated_set


def readings(game):
    outlooks = tuple(game.consolidation(seat + 1) for seat in range(game.players))
    draft = game.draft_change(), game.draft_waste(), *map(game.preview, game.legal_steps()[:3])
    return game.position(), game.standings(), game.scores(), game.final_scores(), outlooks, draft


def forget():
    for module in (caching, events, position, scores):
        for cache in vars(module).values():
            if isinstance(cache, caching.Memo):
                cache.clear()
            getattr(cache, "cache_clear", int)()


def spoil(value):
    if isinstance(value, dict):
        spoil(tuple(value.values()))
        value.clear()
    elif is_dataclass(value):
        spoil(tuple(getattr(value, field.name) for field in fields(value)))
    elif isinstance(value, tuple):
        for item in value:
            spoil(item)


def another_set():
    """The same deal and the same steps, with other printed numbers."""
    text = write_components(standard().model_copy(update={"id": "another"}))
    return read_components(text.replace("per = 6000", "per = 2000"))


def test_changing_what_was_handed_out_changes_no_later_answer():
    game = Game(3, seed=1)
    first = readings(game)
    expected = copy.deepcopy(first)
    spoil(first)
    assert first != expected == readings(game)


def test_games_of_other_sizes_and_sets_leave_no_trace():
    games = [Game(2, 1), Game(4, 1), Game(4, 1, components=another_set())]
    fresh = [game.copy() for game in games[1:]]
    dice, seen = random.Random(1), []
    for step in range(120):
        for game in games:
            game.step(dice.choice(game.legal_steps()))
            if step % 4 == 0:
                seen.append((game.copy(), readings(game)))
    usual, other = (game.position().companies[0].achievements["yen"] for game in fresh)
    assert (usual.units, other.units) == (2, 6)
    for game, cached in seen:
        forget()
        assert readings(game) == cached


@pytest.mark.parametrize(("players", "components"), [(4, None), (3, generated_set(RICHEST, 1))])
@pytest.mark.full
def test_no_part_is_kept_past_a_step_that_changes_it(players, components):
    games = [
        Game(players, 1, components=components, options=Options(final_reward=reward, round_end=end))
        for reward, end in ((True, Options().round_end), (False, "empty-slot"))
    ]
    seen = []
    for game in games:
        dice = random.Random(1)
        while not game.is_over:
            game.step(dice.choice(game.legal_steps()))
            seen.append((game.copy(), readings(game)))
    for game, cached in seen:
        forget()
        assert readings(game) == cached


def test_the_offers_that_a_table_shows_are_the_refusals_and_previews_of_the_api():
    game, dice = Game(4, seed=2), random.Random(2)
    for _ in range(150):
        for step, outcome in game._offers():
            if error := game.why_not(step):
                assert (outcome.rule, outcome.message) == (error.rule, error.message)
            else:
                assert outcome == (None if Step.of(step).kind == "end" else game.preview(step))
        game.step(dice.choice(game.legal_steps()))
