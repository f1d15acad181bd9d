"""What `nippon study` made, against the network that ships with it."""

from collections import Counter

import pytest

from nippon import Game
from nippon.bots import FIRST_NETWORK, make_bot
from nippon.game import read_turn
from nippon.review import MISTAKE, grade_of, shipped_drills, verdict_against, verdict_on

# A released drill. Today's search prefers the market, and play-outs without search the answer.
DISPUTED = "1a840d20"


def opened(drill):
    game = Game.from_record(drill.record, chance="manual")
    return game, read_turn(drill.best, game.components)


def test_hundreds_of_drills_have_legal_answers_of_several_kinds():
    drills = shipped_drills().values()
    sets = Counter(opened(drill)[0].components.id for drill in drills)
    assert sets["standard-1"] == 36
    assert sets["standard-2"] >= 300
    assert len({drill.action for drill in drills}) >= 5
    for drill in drills:
        game, best = opened(drill)
        assert game.steps_of(best)
        assert (game.players, game.round) == (drill.players, drill.round)
        assert drill.gap >= MISTAKE


@pytest.mark.parametrize("every", [12, pytest.param(1, marks=pytest.mark.full)])
def test_the_shipped_network_still_agrees_with_the_answers(every):
    """Every answer must stay good. What made it a drill is asked of the network that mined it.

    The first release's drills keep their ids, and so cannot be mined again for a later network.
    """
    for drill in list(shipped_drills().values())[::every]:
        game, best = opened(drill)
        judge = FIRST_NETWORK if drill.id == DISPUTED else None
        assert grade_of(verdict_on(game, best, network=judge).loss) == "good", drill.id
        miner = None if drill.second else FIRST_NETWORK
        obvious = verdict_against(game, make_bot("greedy").choose(game), best, network=miner)
        assert grade_of(obvious.loss) != "good", drill.id


def test_either_answer_to_the_disputed_drill_is_right():
    game, best = opened(shipped_drills()[DISPUTED])
    rival = verdict_on(game, best).best
    assert rival != best
    for turn in (best, rival):
        assert grade_of(verdict_against(game, turn, best).loss) == "good"
