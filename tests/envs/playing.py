"""Ways to play that the tests of the environments share."""

import random

from nippon import Game, Step


def random_game(players=4, seed=1, steps=None):
    game, choose = Game(players, seed), random.Random(seed).choice
    while not game.is_over and steps != 0:
        game.step(choose(game.legal_steps()))
        steps = steps and steps - 1
    return game


def stalling_step(game, dice):
    """Pass whenever T4 allows, take from the fullest slot, and end a turn only when it must."""
    sizes = {
        action: game._state.slots[slot].count
        for slot, actions in enumerate(game.components.slots.actions)
        for action in actions
    }

    def delay(number):
        step = Step.of(number)
        rank = {"consolidate": 9, "end": -1}.get(step.kind, sizes.get(step.action, 5))
        return rank + dice.random()

    return max(game.legal_steps(), key=delay)
