"""What holds at every step of every game. The games are random, from fixed seeds."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nippon import Game, IllegalError, Options, Step
from nippon.engine.numbering import STEPS
from tests.engine.generating import with_abilities

END = Step("end").number
games = st.builds(
    Game,
    players=st.integers(2, 4),
    seed=st.integers(),
    options=st.builds(Options, st.sampled_from(["last-row", "empty-slot"]), st.booleans()),
    components=st.none() | st.builds(with_abilities, st.integers(0, 2**32)),
)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def walk(game, seed):
    """The game before each step. Ending a turn early is rarer than by chance, to reach more."""
    dice = random.Random(seed)
    while not game.is_over:
        yield game
        legal = game.legal_steps()
        assert legal, game.record()
        step = dice.choice(legal)
        game.step(dice.choice(legal) if step == END else step)


@seeded(10)
@given(games, st.integers())
def test_workers_tiles_pieces_and_rewards_are_conserved(game, seed):
    for _ in walk(game, seed):
        position, players = game.position(), game.players
        crews = [slot.workers for slot in position.slots] + list(position.rows)
        crews += [company.workers for company in position.companies]
        workers = sum(map(Counter, crews), Counter(position.bag))
        assert list(workers.values()) == [4 + players] * 6
        for company in position.companies:
            spaces = (space for city in position.cities for space in city.spaces)
            placed = [space.tile for space in spaces if space.seat == company.seat]
            assert sorted([*company.tiles, *placed]) == [1, 1, 2, 2, 3, 3, 4, 5, 6, 7]
            assert min(company.yen, company.coal, company.blueprints) >= 0
            assert sum(company.trains.values()) + company.trains_left == 6
            assert sum(company.ships.values()) + company.ships_left == 6
            assert min(company.trains_left, company.ships_left) >= 0
            assert all(0 <= f.goods <= 4 and 0 <= f.machine <= 2 for f in company.factories)
            assert sum(company.earned.values()) == company.points
        assert all(sum(bool(s.tile) for s in city.spaces) <= players for city in position.cities)
        assert min(position.free_transport_spaces.values()) >= 0
        covered = [sum(bool(a.tile) for a in c.achievements.values()) for c in position.companies]
        tiles = sum(pile.count for pile in position.rewards) + sum(covered)
        tiles += position.phase == "achievement"
        assert tiles == 4 * (2 + players) + 4 or (tiles < 4 * (2 + players) + 4 and 9 in covered)


@seeded(4)
@given(games, st.integers())
def test_every_step_that_is_not_listed_is_refused_and_changes_nothing(game, seed):
    for index, _ in enumerate(walk(game, seed)):
        if index % 5:
            continue
        legal, before = game.legal_steps(), game._buffer.tobytes()
        assert legal == sorted(set(legal)) == [s for s in game.offered_steps() if s in legal]
        for step in set(range(STEPS)) - set(legal):
            try:
                game.step(step)
            except IllegalError:
                continue
            pytest.fail(f"{Step.of(step)} was allowed")
        assert game._buffer.tobytes() == before


@seeded(10)
@given(games, st.integers())
def test_every_legal_step_completes_to_a_turn_that_is_legal_as_text(game, seed):
    dice = random.Random(seed)
    for _ in walk(game, seed):
        start = game.copy()
        start.cancel()
        for step in dice.sample(game.legal_steps(), min(3, len(game.legal_steps()))):
            trial, made = game.copy(), [*game.draft, step]
            trial.step(step)
            while made[-1] != END:
                made.append(dice.choice(trial.legal_steps()))
                trial.step(made[-1])
            assert start.steps_of(str(start.turn_of(made))) == made


@seeded(40)
@given(games, st.integers())
def test_every_game_ends_and_its_record_survives_writing_and_reading(game, seed):
    assert sum(1 for _ in walk(game, seed)) < 3000
    again = Game.from_record(game.record())
    assert again._buffer.tobytes() == game._buffer.tobytes()
    assert again.record() == game.record()
    assert [score.total for score in game.scores()] == list(game.history()[-1].points)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_most_stalling_players_still_end_the_game(players):
    game, consolidate = Game(players, seed=1), Step("consolidate").number
    while not game.is_over:
        legal = game.legal_steps()
        game.step(consolidate if consolidate in legal else END if END in legal else legal[-1])
        assert game.turns < 512


@seeded(3)
@given(games, st.integers())
def test_every_refusal_on_offer_reads_in_both_languages(game, seed):
    said = {}
    for index, _ in enumerate(walk(game, seed)):
        for step in game.offered_steps() if index % 3 == 0 else ():
            if error := game.why_not(step):
                said[error.message.key] = error
    assert len(said) > 15
    for error in said.values():
        for lang in ("en", "ko"):
            assert not set(error.message.text(lang)) & set("{}$")
