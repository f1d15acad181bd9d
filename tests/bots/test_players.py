import hashlib
import random
import statistics
from collections import Counter

import pytest

from nippon import Game, IllegalError, Options, UnreadableError
from nippon.bots import BOT_NAMES, LADDER, LEVELS, candidate_turns, make_bot, unusual_tables
from nippon.components import components_of, standard, words
from nippon.lab import plausible_set
from tests.engine.arranging import Table


def finish(game, bots):
    while not game.is_over:
        game.play(bots[game.to_move - 1].choose(game))
    return game


def midgame(seed=3, turns=50):
    game, greedy = Game(4, seed=seed), make_bot("greedy")
    while game.turns < turns:
        game.play(greedy.choose(game))
    return game


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize(
    ("players", "options"), [(2, Options("empty-slot", False)), (3, Options())]
)
def test_every_bot_plays_a_whole_legal_game(name, players, options):
    game = finish(Game(players, 1, options=options), [make_bot(name, 1, nodes=12)] * players)
    assert Game.from_record(game.record()).winners == game.winners != ()


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_never_sees_the_next_draw_and_leaves_the_game_alone(name):
    whole = midgame(turns=60)
    last_before_draw = max(
        t.number for t in whole.history() if t.events and t.events[-1].kind == "drawn"
    )
    record = whole.at(last_before_draw - 1).record()
    games = [Game.from_record(record, seed=seed) for seed in range(4)]
    assert len({make_bot(name, 7, nodes=100).choose(game) for game in games}) == 1
    assert {game.record() for game in games} == {record}


def test_a_node_budget_gives_the_same_turn_on_any_number_of_threads():
    for turns in (4, 40, 80):
        game = midgame(turns=turns)
        assert (
            len({make_bot("master", 1, nodes=150, threads=n).choose(game) for n in (1, 2, 3)}) == 1
        )


@pytest.mark.parametrize("name", ["master", "mcts"])
@pytest.mark.parametrize("seconds", [0.0, 0.01])
def test_any_time_budget_gives_a_legal_turn(name, seconds):
    game = midgame()
    assert game.play(make_bot(name, seconds=seconds, threads=2).choose(game)).number == 51


def test_a_bot_refuses_a_finished_game_and_an_unknown_name():
    with pytest.raises(IllegalError, match="E4"):
        make_bot("master").choose(finish(Game(2, 1), [make_bot("random", 1)] * 2))
    with pytest.raises(UnreadableError, match="mastr"):
        make_bot("mastr")


def test_random_is_even_over_the_legal_steps():
    game = Table().game
    firsts = Counter(game.steps_of(make_bot("random", n).choose(game))[0] for n in range(1900))
    assert sorted(firsts) == game.legal_steps()
    # Chi-squared, below its 0.1% point for 18 degrees of freedom.
    assert sum((count - 100) ** 2 / 100 for count in firsts.values()) < 42.3


def test_greedy_is_frozen_uses_all_nine_actions_and_averages_125_points():
    games = [finish(Game(4, seed), [make_bot("greedy")] * 4) for seed in range(20)]
    clauses = (clause for game in games for turn in game.history() for clause in turn.turn.clauses)
    assert {getattr(clause, "action", None) for clause in clauses} >= set(words.ACTIONS)
    assert statistics.mean(score.total for game in games for score in game.scores()) >= 125
    records = "".join(game.record() for game in games[:5])
    assert hashlib.sha256(records.encode()).hexdigest()[:16] == "6bd81b8faaed839c"


def test_candidates_are_bounded_legal_and_lead_to_different_positions():
    table = Table()
    for factory in ("silk-1", "paper-1", "bento-1", "lens-1", "clock-1", "bulb-1"):
        table.factory(factory, goods=4)
    table.player(yen=30000, blueprints=9)
    for game in (table.game, midgame(), midgame(turns=100)):
        turns = candidate_turns(game, 40)
        outcomes = {game._after(turn)._buffer.tobytes() for turn in turns}
        assert 1 < len(turns) == len(outcomes) <= 40


def test_there_is_always_a_candidate_in_random_games():
    dice = random.Random(1)
    for seed in range(6):
        game = Game(2 + seed % 3, seed)
        while not game.is_over:
            assert game.steps_of(candidate_turns(game, 1)[0])
            game.play(make_bot("random", dice.random()).choose(game))


def test_the_ladder_has_eight_levels_among_them_the_four_released():
    assert (len(set(LADDER)), LADDER[-1]) == (8, "master")
    assert LEVELS == ("easy", "normal", "hard", "master") == tuple(x for x in LADDER if x in LEVELS)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_every_bot_plays_a_set_with_abilities(name):
    game = Game(3, 2, components=plausible_set(8, abilities=True))
    finish(game, [make_bot(name, 1, nodes=4), make_bot("network"), make_bot("random", 1)])
    assert Game.from_record(game.record()).winners == game.winners != ()


def test_on_sets_that_it_never_saw_the_network_beats_greedy_without_a_search():
    bots, wins = [make_bot("network"), make_bot("greedy")], 0
    for seed in range(10):
        game = Game(2, seed, components=plausible_set(seed))
        wins += finish(game, bots[:: 1 - seed % 2 * 2]).winners == (1 + seed % 2,)
    assert wins >= 9


def test_an_extreme_set_gets_a_sound_game_and_is_called_unusual():
    data = standard().model_dump()
    data["start"]["yen"], data["scoring"]["points"] = 100_000, [[100, 90, 80]] * 3
    data["prices"] |= {"factory": 0, "train": 0, "wage": 30_000}
    components = components_of(data)
    assert unusual_tables(components) == ("start", "prices", "scoring")
    bots = [make_bot("master", 1, nodes=30), make_bot("random", 1)]
    for seed in range(3):
        first, second = finish(Game(2, seed, components=components), bots).scores()
        assert first.total > second.total + 50
