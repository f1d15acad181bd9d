"""Counting `master`'s openings."""

from collections.abc import Callable

from nippon.bots import find_network
from nippon.components import ComponentSet
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import PLAYER_COUNTS, self_play
from nippon.lab.workers import Workers
from nippon.review import Book, Opening, added_up, lines_of, openings_in

_FEWEST_GAMES = 5


def _openings(job: tuple[ComponentSet, int, int, int]) -> list[Opening]:
    components, players, seed, nodes = job
    game = self_play(["master"] * players, seed, nodes, components=components)
    lines = (line for turn in game.history() for line in lines_of(turn))
    return openings_in(lines, components, [score.total for score in game.scores()], game.winners)


def count_openings(
    workers: Workers,
    components: ComponentSet,
    games: int,
    nodes: int,
    seed: int,
    advance: Callable[[int], None],
) -> Book:
    jobs = (
        (
            n,
            (
                components,
                PLAYER_COUNTS[n % len(PLAYER_COUNTS)],
                derive_seed("openings", seed, n),
                nodes,
            ),
        )
        for n in range(games)
    )
    found: dict[int, list[Opening]] = {}
    for number, openings in workers.run(_openings, jobs):
        found[number] = openings
        advance(1)
    totals = added_up(each for number in sorted(found) for each in found[number])
    kept = [each for each in totals if each.games >= min(_FEWEST_GAMES, games // 100)]
    return Book(
        components=components.id, network=find_network().name, seed=seed, nodes=nodes, openings=kept
    )
