"""Positions arranged by hand, for tests with hand-worked values."""

from array import array
from dataclasses import replace

import pytest

from nippon import Game, IllegalError, Options, Reward, Setup
from nippon.components import capacities, words
from nippon.engine.actions import invest

# Every city is alike: silk on the foreign 0, bento on 1, lens on 2 and clock on 3.
CITIES = dict.fromkeys(words.CITIES, ("silk", "bento", "lens", "clock"))


class Table:
    """A game in which every slot holds black, blue and red, and every row grey, white, yellow."""

    def __init__(self, players=4, **options):
        gone = [Reward(n, "coal") for n in (2, 3, 4, 5) for _ in range(4 - players)]
        setup = Setup(CITIES, tuple(gone))
        self.game = Game(players, options=Options(**options), setup=setup, chance="manual")
        row = ["grey", "white", "yellow"][: 2 if players == 2 else 3]
        self.game.draw(["black", "blue", "red"] * 5 + row * players)

    @property
    def state(self):
        return self.game._state

    def player(self, seat=1, *, steps=None, **fields):
        player = self.state.players[seat - 1]
        for name, value in fields.items():
            setattr(player, name, value)
        for track, step in (steps or {}).items():
            player.steps[words.TRACKS.index(track)] = step
        return player

    def factory(self, name, goods=0, machine=0, seat=1):
        number = capacities.FACTORY_IDS.index(name)
        player = self.player(seat)
        built = player.factories[invest.good_of(number)]
        built.kind, built.goods, built.machine = number, goods, machine
        for perk, value in enumerate(self.game._tables.factories[number].perks):
            player.perks[perk] += value
        return self

    def tile(self, seat, city, good, tile):
        number = words.CITIES.index(city)
        space = self.state.cities[number].spaces[words.GOODS.index(good)]
        space.owner, space.tile = seat - 1, tile
        self.state.cities[number].tiles += 1
        self.player(seat).hand[tile] -= 1
        self.player(seat).placed[number // 2] += tile
        return self

    def workers(self, *colours, seat=1):
        player = self.player(seat, worker_count=len(colours))
        for place, colour in enumerate(map(words.COLOURS.index, colours)):
            player.workers[place] = colour
            self.state.bag.colours[colour] -= 1
            self.state.bag.count -= 1
        return self

    def drain(self, crew, keep=0):
        """Put all but `keep` of a slot's or a row's workers back in the bag."""
        for colour in range(6):
            while crew.colours[colour] and crew.count > keep:
                crew.colours[colour] -= 1
                crew.count -= 1
                self.state.bag.colours[colour] += 1
                self.state.bag.count += 1

    def near_restock(self, round_, seat=1):
        """One red worker in the first slot, and only the last row left."""
        self.state.round, self.state.seat = round_, seat - 1
        self.state.scorings = (round_ > 2) + (round_ > 4)
        self.drain(self.state.slots[0], keep=1)
        for row in self.state.rows[: self.game.players - 1]:
            self.drain(row)
        return self

    def play(self, turn):
        """Play from the arranged position, which becomes the start of the game's history."""
        game = self.game
        self.state.turns = 0
        game._constants = replace(game._constants, origin=game._buffer.copy())
        game._history = array("h")
        return game.play(turn)

    def refuses(self, turn, rule):
        before = self.game._buffer.tobytes()
        with pytest.raises(IllegalError) as refused:
            self.game.play(turn)
        assert refused.value.rule == rule
        assert self.game._buffer.tobytes() == before
        return refused.value.text("en")

    def seen(self, seat=1):
        return self.game.summary()["players"][seat - 1]

    def purse(self, seat=1):
        """Points, yen, coal and blueprints."""
        return tuple(self.seen(seat)[key] for key in ("points", "yen", "coal", "blueprints"))
