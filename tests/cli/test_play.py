import itertools
import json
import random
import re
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from nippon.components import shipped_text
from nippon.game import Game
from tests.cli.terminal import GAMES

SAVE = Path("game.nippon")
PART = (GAMES / "legal/05-2p-part.nippon").read_text(encoding="utf-8")
# Nobody has moved yet, and the first slot holds yellow, blue and white.
OPENING = PART[: PART.index("P1 knowledge")]


def any_number(seed):
    """A player who knows nothing but the numbers on the screen."""
    chooser = random.Random(seed)
    return lambda screen: chooser.choice(
        re.findall(r"^ {1,3}(\d+)  ", screen.rpartition("── ")[2], re.M)
    )


def opening(nippon, *keys, seats=("human", "human")):
    if not SAVE.exists():
        SAVE.write_text(OPENING, encoding="utf-8")
    return nippon("play", SAVE, *seats, keys=keys)


def played():
    return [str(each.turn) for each in Game.load(SAVE).history()]


@pytest.mark.parametrize(
    ("lang", "seats"), [("en", "greedy human random random"), ("ko", "민아 greedy")]
)
def test_a_whole_game_by_numbers_fits_80_columns(nippon, lang, seats):
    pages = ["help", "why", "scores", "factories", "contracts", "achievements", "tracks", "log", ""]
    player = any_number(1)
    keys = itertools.chain([player] * 60, pages, itertools.repeat(player))
    ran = nippon("play", *seats.split(), "--seed", 3, "--save", SAVE, "--lang", lang, keys=keys)
    game = Game.load(SAVE)
    assert (ran.code, game.is_over) == (0, True)
    assert " ".join(str(score.total) for score in game.scores()) in ran.flat
    assert len(re.findall(r"Scoring \d of 3|\d차 점수 계산", ran.out)) >= 3
    assert "What's Your Game?" in ran.flat
    assert max(map(cell_len, ran.out.splitlines())) <= 80
    assert not re.search(r"\b(ask|choice|told|play|board|change|waste|unit|page)-[a-z]", ran.out)
    assert "seed" not in SAVE.read_text(encoding="utf-8")


def test_typed_turns_are_played_and_saved(nippon):
    text = (GAMES / "legal/05-2p-whole.nippon").read_text(encoding="utf-8")
    head, *stretches = re.split(r"(?m)^(?=P\d [a-z])", text)
    typed = list(itertools.takewhile(lambda stretch: "draw" not in stretch, stretches))
    SAVE.write_text(head, encoding="utf-8")
    assert nippon("play", SAVE, keys=typed).code == 0
    assert Game.load(SAVE).summary() == Game.from_record(head + "".join(typed)).summary()
    assert len(typed) > 10


def test_bots_alone_play_to_the_end(nippon):
    ran = nippon("play", "greedy", "random", "--seed", 1, "--save", SAVE, "--final-reward", "no")
    assert "P1 greedy: the winner" in ran.flat
    assert Game.load(SAVE).options.final_reward is False


def test_choices_show_costs_and_may_be_named(nippon):
    ran = opening(nippon, "knowledge", "blue", "3", "")
    assert "a new colour: wages rise to 3,000 yen" in ran.flat
    assert "3 steps knowledge from 1 to 3 · -6,000 yen, +3 knowledge steps" in ran.flat
    assert played() == ["P1 knowledge blue: 3"]


def test_back_takes_one_choice_and_undo_the_turn(nippon):
    opening(nippon, "지식", "파랑", "3", "back", "1", "", "knowledge", "white", "2", "undo", "mine")
    assert played() == ["P1 knowledge blue: 1"]
    opening(nippon, "undo")
    assert played() == []


def test_bad_input_is_explained_and_keeps_the_draft(nippon):
    keys = ["99", "0", "hlep", "knowledge blue: 5", "knowledge bleu: 1", "\x1b[2J", "9" * 5000]
    ran = opening(nippon, "knowledge", "blue", *keys, "２", "", seats=())
    for said in ("from 1 to 3", 'Did you mean "help"?', "A5: ", 'Did you mean "blue"?'):
        assert said in ran.flat
    assert "\x1b" not in ran.out
    assert played() == ["P1 knowledge blue: 2"]


def test_enter_after_a_page_does_not_end_the_turn(nippon):
    opening(nippon, "knowledge", "blue", "1", "help", "")
    assert played() == []


def test_why_gives_the_rule(nippon):
    assert re.search(r"produce +A2: ", opening(nippon, "why").out)


@pytest.mark.parametrize(("leaving", "code"), [(KeyboardInterrupt, 130), (EOFError, 0), ("q", 0)])
def test_leaving_in_mid_turn_loses_nothing(nippon, leaving, code):
    ran = opening(nippon, "knowledge blue: 3", "knowledge", "white", "2", leaving)
    assert ran.code == code
    assert 'nippon play "game.nippon"' in ran.out
    assert "So far: knowledge white: 2" in opening(nippon, "", seats=()).out
    assert played() == ["P1 knowledge blue: 3", "P2 knowledge white: 2"]


def test_undo_and_resume_bring_the_same_draws(nippon):
    nippon("play", "human", "greedy", "--seed", 5, keys=[any_number(2)] * 70)
    (path,) = Path("data/terminal").glob("*.nippon")
    record, game = path.read_text(encoding="utf-8"), Game.load(path)
    assert record.count("\ndraw") > 1
    mine = [str(each.turn) for each in game.history() if each.seat == 1]

    nippon("play", "--resume", keys=["undo"] * (len(mine) + 1))
    assert Game.load(path).turns == 0
    nippon("play", keys=["", *mine])
    assert path.read_text(encoding="utf-8") == record


def test_an_undo_across_a_draw_needs_everyones_consent(nippon):
    SAVE.write_text(PART[: PART.index("\n", PART.rindex("\ndraw") + 1)], encoding="utf-8")
    before = played()
    assert "Does everyone agree" in nippon("play", SAVE, keys=["undo", ""]).flat
    assert played() == before
    nippon("play", SAVE, keys=["undo", "2"])
    assert played() == before[:-1]


def test_the_menu_seats_people_and_bots(nippon):
    ran = nippon("play", "--save", SAVE, keys=["4", "1", "1", "소나무", "7777", "2"])
    assert Game.load(SAVE).names[0] == "소나무"
    assert re.search(r"P1 소나무 · P2 \w+ \(bot\)", ran.out)


def test_no_file_of_the_users_is_destroyed(nippon):
    SAVE.write_text(PART, encoding="utf-8")
    assert nippon("play", "--players", 2, "--save", SAVE).code == 2

    def meddle(_):
        SAVE.write_text("somebody else's", encoding="utf-8")
        return "consolidate"

    nippon("play", SAVE, keys=[meddle])
    assert Path("game.nippon.bak").read_text(encoding="utf-8") == PART
    assert SAVE.read_text(encoding="utf-8") == "somebody else's"
    assert Game.load("game-2.nippon").turns == 35


def test_a_game_that_cannot_be_saved_is_printed(nippon):
    def take_the_folder(_):
        Path("saves").rename("gone")
        Path("saves").touch()
        return "consolidate"

    ran = nippon("play", "A", "B", "--save", "saves/game.nippon", keys=[take_the_folder])
    assert ran.code == 1
    assert Game.from_record(ran.out[ran.out.index("nippon 1") :]).turns == 1


def test_a_game_carries_its_own_set(nippon):
    box = Path("box.toml")
    text = shipped_text("standard-1")
    box.write_text(text.replace("yen = 12000", "yen = 13500"), encoding="utf-8")
    nippon("play", "A", "B", "--components", box, "--save", SAVE)
    box.unlink()
    assert json.loads(nippon("replay", SAVE, "--json").out)["players"][0]["yen"] == 13500
    assert "yen = 13500" in nippon("components", "export", "--from", SAVE).out


def test_an_extreme_set_comes_with_a_warning(nippon):
    text = shipped_text("standard-1").replace("yen = 12000", "yen = 100000")
    Path("box.toml").write_text(text, encoding="utf-8")
    warning = "far from any that the bots trained on"
    assert warning in nippon("play", "A", "B", "--components", "box.toml", "--save", SAVE).flat
    assert warning not in nippon("play", "A", "B", "--save", "usual.nippon").flat
    match = ("arena", "random", "random", "--games", 2, "--workers", 1)
    assert warning in nippon(*match, "--components", "box.toml").flat
    assert warning not in nippon(*match).flat


def test_only_the_command_line_starts_a_program(nippon):
    Path("bot.py").write_text("open('ran', 'w'); input(); print('{\"turn\": \"mine red: 9\"}')")
    seats = ("human", f'exec:"{sys.executable}" bot.py')
    ran = opening(nippon, "knowledge blue: 1", seats=seats)
    assert "A random legal turn is played instead" in ran.err
    Path("ran").unlink()
    ran = opening(nippon, "consolidate", seats=())
    assert "only the command line may start" in ran.err
    assert (len(played()), Path("ran").exists()) == (4, False)


def test_a_chosen_advance_stays_when_the_action_is_named_or_typed(nippon):
    components = shipped_text("standard-1").replace("blueprints = 1", "blueprints = 6")
    Path("rich.toml").write_text(components, encoding="utf-8")
    arguments = ["human", "human", "--seed", 1, "--components", "rich.toml", "--save", SAVE]
    colour = Game(2, seed=1).summary()["slots"][2][0]
    ran = nippon("play", *arguments, keys=["advance income", "mine", "back", f"mine {colour}: 1"])
    assert "stops short" not in ran.flat
    assert played() == [f"P1 advance income; mine {colour}: 1"]


def test_a_misspelt_file_is_not_a_persons_name(nippon):
    ran = nippon("play", "b.nipon")
    assert (ran.code, "b.nipon" in ran.err) == (1, True)


def test_a_closed_advance_is_judged_after_the_turn_so_far(nippon):
    ran = opening(nippon, "advance income", "invest", "1", "silk-2", "advance income")
    assert re.findall(r"T3: An advance costs 3 blueprints. You have (\d)", ran.flat) == ["1", "2"]
