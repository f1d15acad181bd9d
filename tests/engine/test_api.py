import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

import nippon
from nippon import Game, IllegalError, Invest, NipponError, Step, Turn, UnreadableError
from nippon.components import standard
from nippon.engine.checks import REASONS
from nippon.engine.numbering import CHANCE_STEPS, STEPS
from nippon.locales import Message
from tests.engine.arranging import Table


def test_every_public_name_exists_and_importing_loads_no_numba():
    assert all(getattr(nippon, name) for name in nippon.__all__)
    code = "import sys, nippon, nippon.bots; nippon.Step.of(3); assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_step_numbers_never_change():
    assert (range(248, 330), 338) == (CHANCE_STEPS, STEPS)
    firsts = {}
    for number in range(STEPS):
        assert Step.of(number).number == number
        firsts.setdefault(Step.of(number).kind, number)
    assert list(firsts.values()) == [
        *(0, 54, 55, 58, 59, 95, 101, 149, 185, 191, 198, 201, 205, 217, 223, 239),
        *(248, 254, 318, 330),
    ]


@pytest.mark.parametrize("step", [-1, STEPS, 2**70, 1.5, "3", None, Step("climb", count=9)])
def test_what_is_no_step_is_refused(step):
    game = Game(seed=1)
    with pytest.raises(UnreadableError):
        game.step(step)
    assert game.draft == ()


@pytest.mark.parametrize("turn", ["mine red: -1", "mine red: 1.5", "mine red: 1e3", "mien red: 1"])
def test_negative_fractional_and_misspelt_turns_change_nothing(turn):
    game = Table().game
    before = game.summary()
    with pytest.raises(NipponError):
        game.play(turn)
    assert game.summary() == before


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": 1},
        {"players": 5},
        {"players": "4"},
        {"players": 3, "names": ["a", "b"]},
        {"chance": "no"},
        {"options": nippon.Options("soon")},
        {"names": ["a\nb", "c"]},
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(NipponError):
        Game(**arguments)


def test_a_typed_turn_plays_and_one_with_a_word_that_does_not_exist_is_unreadable():
    game = Table().game
    with pytest.raises(UnreadableError):
        game.play(Turn((Invest("green", "silk-1"),)))
    played = game.play(Turn((Invest("red", "silk-1"),)))
    assert str(played.turn) == "P1 invest red: silk-1"
    assert (played.change.yen, played.change.steps) == (-6000, {"knowledge": 2})


def test_a_draft_can_be_previewed_stepped_back_and_cancelled():
    game = Table().game
    start = game.summary()
    game.step(np.int64(Step("take", action="ships", colour="red").number))
    assert game.preview(Step("build", region="west")).yen == -5000
    assert game.why_not(Step("end")).rule == "T2"
    game.step(Step("build", region="west"))
    game.step(Step("build", region="east"))
    assert game.why_not(Step("build", region="north")).text("en").endswith("You have 2,000.")
    assert game.draft_change().steps == {"income": 1}
    assert "ships" not in game.record()
    game.step_back()
    assert str(game.draft_turn()) == "P1 ships red: west"
    game.cancel()
    assert game.summary() == start


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_made_mid_turn_plays_on_alike_and_apart(clone):
    game = Game(3, seed=2)
    game.step(game.legal_steps()[0])
    twin, before = clone(game), game.summary()
    for each in (twin, game):
        assert each.summary() == before
        dice = random.Random(1)
        while not each.is_over:
            each.step(dice.choice(each.legal_steps()))
    assert twin.record() == game.record()


def test_a_caller_can_supply_every_chance_step():
    game, dice = Game(2, chance="manual"), random.Random(3)
    assert game.chances()[0] == (Step("city_tile", tile=0, rotation=0).number, 1 / 36)
    with pytest.raises(IllegalError):
        game.record()
    while not game.is_over:
        if game.is_chance:
            steps, chances = zip(*game.chances(), strict=True)
            assert (list(steps), sum(chances)) == (game.legal_steps(), pytest.approx(1))
            game.step(dice.choices(steps, chances)[0])
        else:
            game.step(dice.choice(game.legal_steps()))
    assert Game.from_record(game.record()).summary() == game.summary()


def test_a_record_that_stops_before_a_draw_stays_there_until_play_goes_on():
    header = Game(4, seed=1).record().partition("draw")[0]
    game = Game.from_record(header, seed=1)
    assert (game.record(), game.summary()["slots"]) == (header, [[]] * 5)
    game.play("consolidate")
    assert game.at(0).record() == Game(4, seed=1).record()


def test_another_seats_draft_can_be_tried_while_it_waits():
    game = Table().game
    supposed = game.supposing(3)
    supposed.step(Step("take", action="mine", colour="red"))
    supposed.step(Step("climb", count=2))
    assert (str(supposed.draft_turn()), supposed.draft_change().yen) == ("P3 mine red: 2", -3000)
    assert (game.to_move, game.draft) == (1, ())


def test_a_set_of_other_sizes_plays():
    data = standard().model_dump()
    data["id"] = "larger"
    data["tracks"] |= {"income": range(9000, 33000, 1000), "mine": [3] * 20, "mine_stars": [19]}
    data["tracks"]["income"] = list(data["tracks"]["income"])
    data["influence"]["tiles"] = [1, 1, 1, 2, 3, 4, 5, 6, 8, 10, 12, 12]
    data["contracts"]["entries"]["c12"] = {"needs": [1], "gain": {"points": 9}}
    data["factories"]["entries"]["silk-6"] = {"gain": {"goods": 4}}
    game = Game(2, seed=1, components=nippon.components.components_of(data))
    colour = game.summary()["slots"][1]
    game.play(f"invest {colour[0]}: silk-6")
    game.play("consolidate")
    game.play(f"export {colour[1]}: c12 silk")
    assert game.summary()["players"][0]["points"] == 19
    assert Game.from_record(game.record()).summary() == game.summary()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_reason_has_a_message(lang):
    assert len(REASONS) > 55
    for reason in REASONS.values():
        assert "refusal-" not in Message(f"refusal-{reason.key}").text(lang)


def test_a_supposed_game_has_no_record_and_plays_no_turn():
    supposed = Table().game.supposing(2)
    for ask in (supposed.record, supposed.undo, lambda: supposed.play("consolidate")):
        with pytest.raises(IllegalError, match=r"tried out|미리"):
            ask()
    assert supposed.to_move == 2


def test_a_games_set_cannot_be_changed_and_survives_pickling():
    components = Game().components
    with pytest.raises(TypeError):
        components.factories.entries.pop("silk-1")
    assert pickle.loads(pickle.dumps(components)) == standard()


def test_a_manual_game_draws_from_its_seed_when_asked():
    game = Game(2, seed=1, chance="manual")
    game.draw()
    assert game.record() == Game(2, seed=1).record()


def test_a_listed_chance_step_is_taken_where_a_record_stopped():
    game = Game.from_record(Game(4, seed=1).record().partition("draw")[0])
    game.step(game.chances()[-1][0])
    assert "draw yellow" in game.record()


def test_turn_of_takes_decoded_steps_and_refuses_chance():
    assert str(Game().turn_of([Step("consolidate"), Step("end")])) == "P1 consolidate"
    game = Game(chance="manual")
    with pytest.raises(IllegalError):
        game.turn_of(game.legal_steps()[:1])


@pytest.mark.parametrize(
    "line",
    [
        "Draw date: May",
        "Advance notice: x",
        "Mine: blue deck",
        "date/time: 3",
        "Place (city): 서울",
    ],
)
def test_an_unknown_header_key_is_kept_whatever_it_looks_like(line):
    game = Game.from_record(Game(2, seed=1).record().replace("components:", f"{line}\ncomponents:"))
    assert (len(game.warnings), line in game.record()) == (1, True)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Game(components="box.toml"), "components must be ComponentSet, not str"),
        (lambda: Game(options={"round_end": "empty-slot"}), "options must be Options, not dict"),
        (lambda: Game(setup={}), "setup must be Setup, not dict"),
        (lambda: Game(names=[1, 2]), "must be str, not int"),
        (lambda: Game.from_record(None), "text must be str, bytes or bytearray"),
        (lambda: Game().play(54), "turn must be str or Turn, not int"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(monkeypatch, call, said):
    monkeypatch.setenv("NIPPON_LANG", "en")
    with pytest.raises(TypeError, match=said):
        call()


def test_a_set_that_was_copied_past_its_checks_is_refused():
    prices = standard().prices.model_copy(update={"advance": 0})
    with pytest.raises(nippon.ComponentError) as refused:
        Game(components=standard().model_copy(update={"prices": prices}))
    assert refused.value.path == ("prices", "advance")
