"""Section F, where the conformance games do not show it: what is told, and what is refused."""

import pytest

from nippon import AbilityUsed, ComponentError, Game, IllegalError, Step, Waste
from nippon.components import components_of, read_components, standard, write_components
from nippon.envs import observe
from nippon.envs.errors import EnvError


def set_with(foreign=None, **factories):
    data = standard().model_dump()
    data["start"]["yen"] = 60000
    data["factories"]["entries"] |= {id_.replace("_", "-"): each for id_, each in factories.items()}
    data["levels"]["knowledge"] = [0, 0, 0]
    data["foreign"]["cities"] = foreign or {}
    return components_of(data)


def do(game, action, rest):
    """Play the action for seat 1 with any worker, and a cheap turn for the other seat."""
    slot = next(slot for slot in game.position().slots if action in slot.actions)
    played = game.play(f"{action} {slot.workers[0]}: {rest}")
    slot = next(slot for slot in game.position().slots if "mine" in slot.actions)
    game.play(f"mine {slot.workers[0]}: 1")
    return played


def test_a_turn_tells_which_abilities_answered_and_what_found_no_room():
    when = {"run": {"goods": 4}, "produce": {"machines": 2, "points": 3}}
    game = Game(2, 1, components=set_with(silk_1={"gain": {"machines": 1}, "when": when}))
    do(game, "invest", "silk-1")
    played = do(game, "produce", "silk")
    assert played.events[:2] == (AbilityUsed("silk-1", "produce"), AbilityUsed("silk-1", "run"))
    assert played.waste == (Waste("goods", 2, good="silk"), Waste("machines", 1, good="silk"))
    assert (played.change.points, played.change.goods) == (3, {"silk": 4})


def test_each_spare_that_is_fitted_is_an_event():
    game = Game(2, 1, components=set_with(silk_1={"when": {"machine": {"points": 2}}}))
    do(game, "machinery", "spare spare spare")
    played = do(game, "invest", "silk-1")
    assert played.events[:2] == (AbilityUsed("silk-1", "machine"),) * 2
    assert played.change.points == 4


def test_free_pieces_past_the_fleet_are_lost_and_told():
    game = Game(2, 1, components=set_with(silk_1={"gain": {"trains": 6}}))
    do(game, "trains", "north east")
    played = do(game, "invest", "silk-1; 무료 기차 남부 남부 서부 서부")
    assert str(played.turn).endswith("silk-1; free trains: south south west west")
    assert played.waste == (Waste("trains", 2),)
    assert played.change.steps == {"income": 2}


def test_a_turn_cannot_end_while_a_free_piece_is_due():
    game = Game(2, 1, components=set_with(silk_1={"gain": {"trains": 1, "ships": 1}}))
    game.step(next(step for step in game.legal_steps() if Step.of(step).action == "invest"))
    game.step(Step("factory", factory="silk-1"))
    assert game.legal_steps() == [330, 331, 332, 333]
    for step in (Step("end"), Step("free", fleet="ships", region="north")):
        assert game.why_not(step).rule == "F3"
    assert game.why_not(Step("end")).message.text("en") == "Place your free train first."


@pytest.mark.parametrize("turn", ["free ships: west; mine {}: 1", "mine {}: 1; free ships:"])
def test_a_free_clause_that_nothing_gave_is_refused(turn):
    game = Game(2, 1)
    with pytest.raises(IllegalError) as refused:
        game.play(turn.format(game.position().slots[2].workers[0]))
    assert refused.value.rule == "F3"


def test_what_is_kept_is_neither_waste_nor_discarded():
    game = Game(2, 1, components=set_with(silk_1={"perk": {"keep_yen": 4000, "keep_coal": 5}}))
    do(game, "invest", "silk-1")
    outlook = game.consolidation()
    assert (outlook.yen, outlook.yen_discarded) == (16000, 50000)
    assert (outlook.coal, outlook.coal_discarded) == (4, 0)
    assert game.play("consolidate").waste == (Waste("yen", 50000),)


def test_the_scores_if_the_game_ended_count_the_last_consolidations_free_pieces():
    game = Game(2, 1, components=set_with(silk_1={"when": {"consolidate": {"ships": 4}}}))
    do(game, "invest", "silk-1")
    game._state.players[0].multipliers[6] = 5
    assert game.final_scores()[0].achievements["ships"] == 10


@pytest.mark.parametrize(
    ("event", "piece"),
    [("trains", "ships"), ("ships", "ships"), ("trains", "trains"), ("machine", "machines")],
)
def test_a_set_that_could_loop_is_refused(event, piece):
    with pytest.raises(ComponentError) as refused:
        set_with(lens_2={"when": {event: {piece: 1}}})
    assert refused.value.path[-4:] == ("lens-2", "when", event, piece)


def test_an_unknown_event_is_refused_with_the_nearest():
    with pytest.raises(ComponentError, match='Did you mean "consolidate"'):
        set_with(lens_2={"when": {"consolidat": {"yen": 1}}})


def test_a_city_may_have_its_own_foreign_values():
    components = set_with({"sendai": [4, 0, 2, 9]}, silk_1={"when": {"tile": {"ships": 1}}})
    assert read_components(write_components(components)) == components
    game = Game(2, 1, components=components)
    sapporo, sendai = game.position().cities[:2]
    assert [space.foreign for space in sapporo.spaces] == [0, 1, 2, 3]
    assert [space.foreign for space in sendai.spaces] == [4, 0, 2, 9]
    assert [standing.ranks[0].influence for standing in game.standings()] == [21, 12, 12, 12]
    assert Game.from_record(game.record()).position() == game.position()


def test_layout_1_refuses_a_set_with_events():
    game = Game(2, 1, components=set_with(silk_1={"when": {"tile": {"yen": 1}}}))
    with pytest.raises(EnvError, match=r"silk-1 when\.tile\.yen"):
        observe(game, 1)
