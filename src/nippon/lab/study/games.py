"""Fresh games between built-in bots, the same for the same seed."""

from collections.abc import Sequence

from nippon.bots import make_bot
from nippon.components import ComponentSet
from nippon.game import Game, Options
from nippon.lab.seeds import derive_seed

# Most tables seat four.
PLAYER_COUNTS = (4, 3, 4, 2)


def self_play(
    bots: Sequence[str],
    seed: int,
    nodes: int | None = None,
    options: Options | None = None,
    components: ComponentSet | None = None,
) -> Game:
    game = Game(len(bots), seed, options=options or Options(), components=components)
    seats = [make_bot(name, derive_seed(seed, n), nodes=nodes) for n, name in enumerate(bots)]
    while game.to_move:
        game.play(seats[game.to_move - 1].choose(game.for_bot()))
    return game
