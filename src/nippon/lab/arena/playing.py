"""One arena game, as a worker plays it."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from nippon.bots import Bot, Fault, PolicyBot, ProgramBot, Refereed, load_policy, make_bot, warm_up
from nippon.game import Game
from nippon.lab.arena.entrants import Entrant, read_entrant
from nippon.lab.arena.match import Match, Outcome, Showing, seating
from nippon.lab.seeds import derive_seed
from nippon.locales import excerpt

_NAME_LENGTH = 60

# Programs stay running between games: by run, then by thread and bot.
_programs: defaultdict[str, dict[tuple[int, int], ProgramBot]] = defaultdict(dict)
# Otherwise a worker's first turn would spend its thinking time on loading code.
_warm_up_once = cache(warm_up)


@dataclass(frozen=True, slots=True)
class Fixture:
    """`run` tells apart the arenas that share a cluster; `folder` is where policies are sought."""

    match: Match
    number: int
    run: str = ""
    folder: str = "."


def play_fixture(fixture: Fixture) -> tuple[Outcome, str]:
    """The game's outcome and its record."""
    _warm_up_once()
    match = fixture.match
    players = len(match.bots)
    seated = seating(players, fixture.number)
    game = Game(
        players,
        derive_seed(match.seed, fixture.number, "deal"),
        names=[excerpt(match.bots[index].strip(), _NAME_LENGTH) for index in seated],
        options=match.options,
        components=match.components,
    )
    faults: list[list[Fault]] = [[] for _ in range(players)]
    thought: list[list[float]] = [[] for _ in range(players)]
    bots = [_make(fixture, index, faults[index].append) for index in range(players)]
    while (seat := game.to_move) is not None:
        index = seated[seat - 1]
        view = game.for_bot(derive_seed(match.seed, fixture.number, "view", game.turns))
        started = time.perf_counter()
        turn = bots[index].choose(view)
        thought[index].append(time.perf_counter() - started)
        game.play(turn)

    points = [player.points for player in game.position().companies]
    seats = [seated.index(index) + 1 for index in range(players)]
    showings = tuple(
        Showing(
            seat=seat,
            points=points[seat - 1],
            win=1 / len(game.winners) if seat in game.winners else 0.0,
            turns=len(thought[index]),
            seconds=round(sum(thought[index]), 6),
            faults=tuple(faults[index]),
        )
        for index, seat in enumerate(seats)
    )
    return Outcome(fixture.number, showings), game.record()


def _make(fixture: Fixture, index: int, report: Callable[[Fault], None]) -> Bot:
    match = fixture.match
    entrant = read_entrant(match.bots[index])
    seed = derive_seed(match.seed, fixture.number, "bot", index)
    if entrant.kind == "exec":
        return Refereed(_program(fixture, index, entrant), report, seed)
    if entrant.kind == "py":
        module, name = entrant.target.split(":")
        return Refereed(PolicyBot(load_policy(module, name, fixture.folder)), report, seed)
    budget = entrant if entrant.seconds or entrant.nodes else match
    # A clock beside a node budget would stop games from repeating.
    seconds = None if budget.nodes else budget.seconds
    return make_bot(entrant.target, seed, seconds, budget.nodes, match.threads)


def _program(fixture: Fixture, index: int, entrant: Entrant) -> ProgramBot:
    bot = _programs[fixture.run].setdefault(
        (threading.get_ident(), index),
        ProgramBot(entrant.target, entrant.seconds or fixture.match.seconds),
    )
    bot.new_game()
    return bot


def close_programs(run: str) -> None:
    for bot in _programs.pop(run, {}).values():
        bot.close()
