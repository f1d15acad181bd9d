"""Made-up games whose truth is known, and real ones checked against their records."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from nippon import Game, Options, Step
from nippon.bots import make_bot
from nippon.components import components_of, standard, words
from nippon.lab.balance import findings, playing
from nippon.lab.balance.experiment import (
    ACTIONS,
    Deal,
    Experiment,
    ForcedPurchase,
    Outcome,
    SeatTally,
    Variant,
)
from nippon.lab.balance.figures import Key, changes_between, figures_of
from nippon.lab.balance.playing import play

STANDARD = Variant(standard(), Options())
EXPERIMENT = Experiment((STANDARD,), players=2, seed=1, bot="greedy", nodes=1, forced=False)


def edited(table, key, value):
    data = standard().model_dump()
    data[table].get("entries", data[table])[key] = value
    return Variant(components_of(data), Options())


def tally(points, win, **used):
    empty = SeatTally(
        points,
        win,
        sources=dict.fromkeys(words.SOURCES, 0),
        actions=dict.fromkeys(ACTIONS, 0) | used.pop("actions", {}),
        factories={},
        contracts=[],
        multipliers={},
        achievements=dict.fromkeys(words.ACHIEVEMENTS, 0) | used.pop("achievements", {}),
    )
    return replace(empty, **used)


def test_figures_worked_by_hand():
    first = [
        tally(100, 1, factories={"silk-1": 1}, contracts=["c1"], actions={"export": 3}),
        tally(80, 0, contracts=["c1"], multipliers={"ships": 4}, achievements={"ships": 12}),
    ]
    second = [tally(90, 0.5, actions={"export": 2}), tally(90, 0.5, factories={"silk-1": 4})]
    deals = [
        Deal(1, 0, 0, [Outcome(50, first, [])], []),
        Deal(2, 0, 0, [Outcome(60, second, [])], []),
    ]
    (figures,) = figures_of(EXPERIMENT, deals)
    expected = {
        ("seats", "1", "win"): 0.75,
        ("seats", "2", "lead"): -10,
        ("seats", "2", "points"): 85,
        ("actions", "export", "times"): 1.25,
        ("actions", "export", "used"): 0.5,
        ("actions", "export", "win"): 0.75,
        ("factories", "silk-1", "used"): 1,
        ("factories", "silk-1", "round"): 2.5,
        ("factories", "silk-1", "lead"): 10,
        ("factories", "silk-2", "used"): 0,
        ("contracts", "c1", "used"): 0.5,
        ("contracts", "c1", "win"): 0.5,
        ("achievements", "ships", "used"): 0.25,
        ("achievements", "ships", "points"): 12,
        ("achievements", "ships", "lead"): -20,
        ("length", "turns", "mean"): 55,
        ("scores", "deviation", "mean"): 50**0.5,
        ("scores", "winner", "mean"): 95,
        ("scores", "margin", "mean"): 10,
    }
    assert {key: figures[key].value for key in expected} == pytest.approx(expected)
    assert Key("factories", "silk-2", "win") not in figures


def test_forcing_tells_a_strong_factory_from_one_that_leaders_buy():
    """silk-1 is worth 8 points. silk-2 is worth none, but only those who are ahead can have it."""
    rng, deals = random.Random(1), []

    def outcome(ahead, factory, lots):
        lead = 20 * ahead + 8 * (factory == "silk-1") + round(rng.gauss(0, 5))
        seats = [tally(100 + lead, lead > 0, factories={factory: 1}), tally(100, lead <= 0)]
        return Outcome(50, seats, lots)

    for number in range(900):
        ahead = rng.choice([-1, 1])
        offered = ["silk-1", "silk-3", *(["silk-2", "silk-4"] if ahead > 0 else [])]
        wanted, drawn = "silk-2" if ahead > 0 else "silk-1", rng.choice(offered)
        purchase = ForcedPurchase(
            1, 1, wanted, offered, drawn, expected_lead=15 * ahead, expected_win=0.5
        )
        games = [outcome(ahead, wanted, [])], [outcome(ahead, drawn, [purchase])]
        deals.append(Deal(number, 0, 0, *games))
    (figures,) = figures_of(replace(EXPERIMENT, forced=True), deals)

    assert figures["factories", "silk-2", "lead"].is_above(15)
    assert figures["factories", "silk-1", "lead"].is_below(-10)
    for factory, truth in (("silk-1", 8), ("silk-2", -8 / 3), ("silk-3", -(8 + 8 / 3) / 2)):
        low, high = figures["factories", factory, "lead-effect"].interval
        assert low < truth < high < low + 4
    found = {(each.kind, each.key.item) for each in findings.findings_in(figures, 2)}
    assert {item for kind, item in found if kind == "dominant"} == {"silk-1"}
    assert found >= {("weak", "silk-3"), ("dead", "bulb-1"), ("dead", "c8")}


def test_a_few_games_are_not_enough_to_call_anything_dead():
    deals = [
        Deal(n, 0, 0, [Outcome(50, [tally(9, 0.5), tally(9, 0.5)], [])], []) for n in range(20)
    ]
    assert findings.findings_in(figures_of(EXPERIMENT, deals)[0], 2) == []


@pytest.mark.parametrize("forced", [False, True])
def test_a_tally_is_what_the_record_shows(forced):
    game = Game(4, seed=3)
    outcome = playing.play(game, make_bot("greedy"), random.Random(1) if forced else None)
    replayed = Game.from_record(game.record())
    assert replayed.is_over
    assert outcome.turns == replayed.turns
    for seat, (found, final) in enumerate(
        zip(outcome.seats, replayed.summary()["players"], strict=True), 1
    ):
        turns = [turn for turn in replayed.history() if turn.seat == seat]
        steps = [(turn.round, Step.of(step)) for turn in turns for step in turn.steps]
        assert found.points == final["points"] == sum(found.sources.values())
        assert sum(found.actions.values()) - found.actions["advance"] == len(turns)
        assert Counter(s.action for _, s in steps if s.action).items() <= found.actions.items()
        assert found.factories == {s.factory: round_ for round_, s in steps if s.factory}
        assert (found.contracts, found.multipliers) == (final["contracts"], final["multipliers"])
        assert sum(found.achievements.values()) == found.sources["achievements"]
    bought = {(n, factory) for n, each in enumerate(outcome.seats, 1) for factory in each.factories}
    assert {(purchase.seat, purchase.drawn) for purchase in outcome.lots} == (
        bought if forced else set()
    )
    assert any(purchase.drawn != purchase.wanted for purchase in outcome.lots) == forced
    for purchase in outcome.lots:
        assert {purchase.wanted, purchase.drawn} <= set(purchase.offered)
        assert len({words.GOODS.index(each.split("-")[0]) // 2 for each in purchase.offered}) == 1


def test_a_planted_factory_is_found_dominant_and_the_change_is_seen():
    variants = STANDARD, edited("factories", "paper-3", {"gain": {"points": 60}})
    experiment = replace(EXPERIMENT, variants=variants, players=3, forced=True)
    first, second = figures_of(experiment, [playing.play_deal((experiment, n)) for n in range(32)])
    planted = Key("factories", "paper-3", "lead-effect")
    assert ("dominant", planted) in [each[:2] for each in findings.findings_in(second, 3)]
    assert ("dominant", planted) not in [each[:2] for each in findings.findings_in(first, 3)]
    changed = [each.key for each in findings.clear_changes(changes_between(first, second))]
    assert Key("sources", "factories", "points") in changed


@pytest.mark.parametrize("bot", ["greedy", "master"])
def test_variants_play_the_same_deals_with_the_same_judge(bot):
    """Extra tiles are never reached, so the games must be the same, although the set is not."""
    experiment = replace(
        EXPERIMENT, variants=(STANDARD, edited("rewards", "extra", 9)), bot=bot, forced=True
    )
    deals = [playing.play_deal((experiment, number)) for number in (1, 2)]
    assert deals[0].free[0] == deals[0].free[1] != deals[1].free[0] == deals[1].free[1]
    assert deals[0].forced[0].seats == deals[0].forced[1].seats != deals[0].free[0].seats


def test_a_forced_purchase_places_the_free_pieces_of_the_factory_that_was_drawn():
    data = standard().model_dump(mode="json")
    for number, factory in enumerate(data["factories"]["entries"].values()):
        factory["gain"] |= {"trains": number % 2, "ships": number % 3}
    game = Game(3, 1, components=components_of(data))
    outcome = play(game, make_bot("hard", 1), random.Random(1))
    assert game.is_over
    assert any(purchase.drawn != purchase.wanted for purchase in outcome.lots)
