"""One arena game, as a worker plays it."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from nippon.bots import (
    Bot,
    Fault,
    PolicyBot,
    ProgramBot,
    RandomBot,
    Refereed,
    load_policy,
    make_bot,
    warm_up,
)
from nippon.game import Game
from nippon.lab.arena.entrants import Entrant, read_entrant
from nippon.lab.arena.match import GameResult, Match, SeatResult
from nippon.lab.arena.schedule import pairing_of
from nippon.lab.seeds import derive_seed
from nippon.locales import excerpt

_NAME_LENGTH = 60

# Programs stay running between games: by run, then by thread and bot.
_programs: defaultdict[str, dict[tuple[int, int], ProgramBot]] = defaultdict(dict)
# Otherwise a worker's first turn would spend its thinking time on loading code.
_warm_up_once = cache(warm_up)


@dataclass(frozen=True, slots=True)
class GameJob:
    """`match` holds this game's set alone, so that little is sent to the worker.

    `run` tells apart the arenas that share a cluster; `folder` is where policies are sought.
    """

    match: Match
    number: int
    seated: tuple[int, ...]
    run: str
    folder: str
    recorded: bool


def job_for(
    match: Match, number: int, run: str = "", folder: str = ".", *, recorded: bool = True
) -> GameJob:
    seated, set_index = pairing_of(match, number)
    with_its_set = replace(match, sets=(match.sets[set_index],))
    return GameJob(with_its_set, number, seated, run, folder, recorded)


def play_game(job: GameJob) -> tuple[GameResult, str]:
    """The game's result, and its record if asked: writing that is half the cost of a quick game."""
    _warm_up_once()
    match, seated = job.match, job.seated
    game = Game(
        match.players,
        derive_seed(match.seed, job.number, "deal"),
        names=[excerpt(match.bots[index].strip(), _NAME_LENGTH) for index in seated],
        options=match.options,
        components=match.sets[0],
    )
    faults: list[list[Fault]] = [[] for _ in seated]
    thought: list[list[float]] = [[] for _ in seated]
    bots = [_make(job, index, faults[seat].append) for seat, index in enumerate(seated)]
    while (seat := game.to_move) is not None:
        thought[seat - 1].append(_play_turn(job, game, bots[seat - 1]))

    winners = game.winners
    results = {
        index: SeatResult(
            seat=score.seat,
            points=score.total,
            win=1 / len(winners) if score.seat in winners else 0.0,
            turns=len(seconds),
            seconds=round(sum(seconds), 6),
            faults=tuple(failed),
        )
        for index, score, seconds, failed in zip(
            seated, game.scores(), thought, faults, strict=True
        )
    }
    result = GameResult(job.number, tuple(map(results.get, range(len(match.bots)))))
    return result, game.record() if job.recorded else ""


def _play_turn(job: GameJob, game: Game, bot: Bot) -> float:
    """Tell how long the bot thought."""
    # Its choice takes microseconds: far less than a copy to hide the draws, or a typed turn.
    if isinstance(bot, RandomBot):
        started = time.perf_counter()
        steps = bot.steps(game)
        seconds = time.perf_counter() - started
        for step in steps:
            game.step(step)
        return seconds
    view = game.for_bot(derive_seed(job.match.seed, job.number, "view", game.turns))
    started = time.perf_counter()
    turn = bot.choose(view)
    seconds = time.perf_counter() - started
    game.play(turn)
    return seconds


def _make(job: GameJob, index: int, report: Callable[[Fault], None]) -> Bot:
    match = job.match
    entrant = read_entrant(match.bots[index])
    seed = derive_seed(match.seed, job.number, "bot", index)
    if entrant.kind == "exec":
        return Refereed(_program(job, index, entrant), report, seed)
    if entrant.kind == "py":
        module, name = entrant.target.split(":")
        return Refereed(PolicyBot(load_policy(module, name, job.folder)), report, seed)
    budget = entrant if entrant.seconds or entrant.nodes else match
    # A clock beside a node budget would stop games from repeating.
    seconds = None if budget.nodes else budget.seconds
    return make_bot(
        entrant.target, seed, seconds, budget.nodes, match.threads, network=match.network
    )


def _program(job: GameJob, index: int, entrant: Entrant) -> ProgramBot:
    bot = _programs[job.run].setdefault(
        (threading.get_ident(), index),
        ProgramBot(entrant.target, entrant.seconds or job.match.seconds),
    )
    bot.new_game()
    return bot


def close_programs(run: str) -> None:
    for bot in _programs.pop(run, {}).values():
        bot.close()
