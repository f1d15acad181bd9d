"""Nothing that a piece says is false: positions of generated games, against the engine."""

import random
from pathlib import Path

import pytest

from nippon import Game, Options, Step
from nippon.bots import make_bot
from tests.browser.explanations import END, Inspector, after
from tests.browser.hands import touch
from tests.engine.generating import TABLES, generated_set

POSITIONS = Path(__file__).with_name("positions")
PREVIEWED = {
    *("take", "consolidate", "factory", "run", "space", "tile", "machine", "climb", "build"),
    *("contract", "reward", "achievement", "tray", "scoring", "forecast", "last achievement"),
}


def generated(players, seed, **settings):
    """Greedy turns fill the cities and the stores, and random ones run short of everything."""
    game = Game(players, seed, names=["Mina", "Joon", "Sora", "Dae"][:players], **settings)
    dice, bots = random.Random(seed), [make_bot(name, seed) for name in ("greedy", "random")]
    while not game.is_over:
        game.play(dice.choices(bots, (3, 1))[0].choose(game))
    return game


def telling_turns(game):
    """Few turns that have every kind of step among them, one with a scoring, and the last."""
    met, chosen = set(), []
    for turn in reversed(game.history()):
        kinds = {Step.of(step).kind for step in turn.steps}
        kinds |= {event.kind for event in turn.events} & {"regions-scored"}
        if kinds - met:
            chosen.append(turn)
        met |= kinds
    return chosen


def walk(inspector, game, steps, first=0):
    """Make a turn by its pieces, and inspect the table after each touch from step `first` on."""
    screen, game = inspector.screen, game.copy()
    screen.resume(game.record())
    screen.expect_steps(0)
    while True:
        if len(game.draft) >= first:
            inspector.inspect(game)
        if (step := steps[len(game.draft)]) == END:
            return
        touch(screen, Step.of(step), game.position(), [Step.of(made) for made in game.draft])
        game = after(step, game)
        screen.expect_steps(len(game.draft))
        screen.settle()


def opened(screen, name, *turns):
    game = Game.load(POSITIONS / f"{name}.nippon", seed=1)
    for turn in turns:
        game.play(turn(game))
    screen.resume(game.record())
    screen.expect_steps(0)
    return game


def touched(screen, game, **fields):
    step = next(
        step
        for step in map(Step.of, game.legal_steps())
        if all(getattr(step, field) == value for field, value in fields.items())
    )
    touch(screen, step, game.position(), [Step.of(made) for made in game.draft])
    game = after(step, game)
    screen.expect_steps(len(game.draft))
    screen.settle()
    return game


def reasons(piece):
    return [f"{reason['rule']} {reason['text']}" for reason in piece["reasons"]]


@pytest.mark.full
def test_every_piece_tells_the_truth_through_a_game(screen):
    game, inspector = generated(4, seed=1), Inspector(screen)
    for index, turn in enumerate(telling_turns(game)):
        walk(inspector, game.at(turn.number - 1), turn.steps, first=index % 3 > 0)
    assert PREVIEWED - set(inspector.seen) == set()
    assert sum(key.startswith("refusal-") for key in inspector.seen) >= 15


@pytest.mark.full
@pytest.mark.parametrize(
    ("players", "seed", "device", "language", "mood"),
    [
        (2, 2, "laptop", "ko", "standard"),
        (3, 3, "phone", "en", "standard"),
        (2, 4, "laptop", "en", "small"),
        (4, 5, "phone", "ko", "any"),
    ],
)
def test_so_it_does_with_other_sets_screens_and_words(
    open_screen, players, seed, device, language, mood
):
    moods = dict.fromkeys(TABLES, "standard")
    moods |= dict.fromkeys(
        ("prices", "levels", "regions", "rewards", "slots", "achievements"), mood
    )
    options = Options(final_reward=seed % 2 == 1)
    game = generated(players, seed, components=generated_set(moods, seed), options=options)
    inspector = Inspector(open_screen(device, language=language), language)
    for turn in [*telling_turns(game), *random.Random(seed).sample(game.history(), 4)]:
        walk(inspector, game.at(turn.number - 1), turn.steps)
    assert {"take", "consolidate", "forecast"} <= set(inspector.seen)


def test_a_closed_action_gives_its_own_reason_and_a_picked_one_none(screen):
    screen.start("Mina", "Joon")
    game, inspector = Game(2, 1, names=["Mina", "Joon"]), Inspector(screen)
    pieces = inspector.inspect(game)
    assert reasons(pieces["action:produce"]) == [
        "A2 You have no factory to run. Invest in one first."
    ]
    assert reasons(pieces["action:export"]) == ["A7 You have no goods. Produce some first."]
    assert reasons(pieces["action:market"]) == ["A3 You have no goods. Produce some first."]
    assert "Needs 2 of one good." in pieces["contract:c1"]["text"]
    assert pieces["consolidate"]["preview"]["budget"]["yen"] == 12_000

    screen.touch("action:invest")
    pieces = inspector.inspect(game, picked="action:invest")
    assert [name for name, piece in pieces.items() if piece["lit"] and piece["reasons"]] == []
    worker = screen.page.locator('[data-piece^="worker:3:"][data-lit="also"]').first
    screen.touch(picked := worker.get_attribute("data-piece"))
    inspector.inspect(game, picked=picked)


def test_each_tile_that_one_bento_cannot_place_has_its_own_reason(screen):
    game = touched(screen, opened(screen, "one-bento"), action="market")
    game = touched(screen, game, city="kyoto", good="bento")
    pieces = Inspector(screen).inspect(game)
    assert reasons(pieces["tile:4"]) == ["A3 Tile 4 takes 2 bento. You have 1."]
    assert reasons(pieces["tile:1"]) == [
        "A3 Tile 1 does not beat the 1 on this space. It takes 2 or more."
    ]


def test_an_empty_space_of_a_full_city_names_the_lowest_tile(screen):
    def mine(game):
        slot = next(slot for slot in game.position().slots if "mine" in slot.actions)
        return f"mine {slot.workers[0]}: 1"

    game = touched(screen, opened(screen, "full-city", mine), action="market")
    (reason,) = reasons(Inspector(screen).inspect(game)["space:kyoto:paper"])
    assert reason.startswith(
        "A3 Kyoto is full, so a tile for this empty space must beat the city’s"
    )


def test_the_yen_achievement_is_previewed_after_wages(screen):
    game = touched(screen, opened(screen, "last-consolidation"), kind="consolidate")
    game = touched(screen, game, multiplier=3, bonus="coal")
    assert Inspector(screen).inspect(game)["achievement:yen"]["worth"] == 0
