"""JSON that is put together from remembered parts is the JSON of the whole."""

import json
import random

import pytest

from nippon.app.tables.drafts import draft_apart
from nippon.app.tables.serialize import draft_json
from nippon.game import Game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_draft_of_a_game_is_written_as_pydantic_would(players):
    game, dice = Game(players, seed=players), random.Random(players)
    while not game.is_over:
        game.step(dice.choice(game.legal_steps()))
        draft = draft_apart(drafted := game.copy(), [])
        assert json.loads(draft_json(draft, drafted)) == draft.model_dump(mode="json")
