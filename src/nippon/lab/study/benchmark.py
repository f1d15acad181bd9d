"""Whether the review is right: planted blunders, false alarms, and agreement with itself.

Every trial has a fresh game of its own. A turn counts as flagged at the grade `mistake` or worse.
"""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from nippon.bots import candidate_turns, make_bot
from nippon.components import components_of
from nippon.components.words import Track
from nippon.game import Game
from nippon.lab.plausible import plausible_set
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import PLAYER_COUNTS, self_play
from nippon.lab.study.planting import SPOILERS, first_reason
from nippon.lab.study.playouts import cost_of, worth_of
from nippon.lab.workers import Workers
from nippon.review import MISTAKE, review_game, verdict_on

LEAST_COST, MOST_COST = 8, 15
MASTER_NODES = 7000  # over twice the most that the review spends on a turn
_REFERENCE_NODES = 300
_SCREENING, _MEASURING = 24, 160  # play-outs of each turn
_RAISES: dict[Track, int] = {"income": 2000, "mine": 1}


@dataclass(slots=True)
class Findings:
    """`blunders` pairs a planted turn's cost by play-outs with the loss that the review gave it."""

    blunders: list[tuple[float, float]] = field(default_factory=list)
    master_losses: list[float] = field(default_factory=list)
    agreements: list[bool] = field(default_factory=list)
    cpu_seconds: list[float] = field(default_factory=list)
    # The kind of each planted mistake, and that of its first reason if it was faulted.
    reasons: list[tuple[str, str | None]] = field(default_factory=list)
    # A turn's loss before and after a change to numbers that its game never reached.
    edited: list[tuple[float, float]] = field(default_factory=list)

    @property
    def caught(self) -> int:
        return sum(loss >= MISTAKE for _, loss in self.blunders)

    @property
    def false_alarms(self) -> int:
        return sum(loss >= MISTAKE for loss in self.master_losses)

    @property
    def unmoved(self) -> int:
        """Those within 2 points, or a third."""
        return sum(abs(a - b) <= max(2, max(a, b) / 3) for a, b in self.edited)


def run(
    workers: Workers, sizes: dict[str, int], seed: int, advance: Callable[[int], None]
) -> Findings:
    """`sizes` has the number of trials of each kind: blunders, turns, games, reasons and edited."""
    jobs = (((kind, n), (kind, n, seed)) for kind, size in sizes.items() for n in range(size))
    findings = Findings()
    for _, found in workers.run(_trial, jobs):
        findings.blunders += found.blunders
        findings.master_losses += found.master_losses
        findings.agreements += found.agreements
        findings.cpu_seconds += found.cpu_seconds
        findings.reasons += found.reasons
        findings.edited += found.edited
        advance(1)
    return findings


def _trial(job: tuple[str, int, int]) -> Findings:
    kind, number, seed = job
    rng = random.Random(derive_seed("review", seed, kind, number))
    if kind == "reasons":
        theme = list(SPOILERS)[number % len(SPOILERS)]
        return Findings(reasons=[(theme, first_reason(theme, number, seed))])
    if kind == "edited":
        return _review_edited(rng)
    if kind == "games":
        return _review_twice(self_play(["easy", "normal"] * 2, rng.getrandbits(62)))
    game = self_play(["normal"] * PLAYER_COUNTS[number % len(PLAYER_COUNTS)], rng.getrandbits(62))
    if kind == "turns":
        position = game.at(rng.randrange(game.turns))
        turn = make_bot("master", rng.getrandbits(62), nodes=MASTER_NODES).choose(position)
        return Findings(master_losses=[verdict_on(position, turn).loss])
    while not (planted := _plant(game.at(rng.randrange(game.turns)), rng)):
        pass
    return Findings(blunders=[planted])


def _plant(game: Game, rng: random.Random) -> tuple[float, float] | None:
    """The review has no say in which turns are planted, and the cost is measured afresh."""
    sound = make_bot("master", rng.getrandbits(62), nodes=_REFERENCE_NODES).choose(game)
    careless = [
        make_bot("random", rng.getrandbits(62)).choose(game),
        *rng.choices(candidate_turns(game, 40), k=2),
    ]
    seed, middle = rng.getrandbits(62), (LEAST_COST + MOST_COST) / 2
    aim = worth_of(game, sound, _SCREENING, seed) - middle
    misses = {turn: abs(worth_of(game, turn, _SCREENING, seed) - aim) for turn in careless}
    turn = min(misses, key=misses.__getitem__)
    if misses[turn] > MOST_COST - LEAST_COST - 2:
        return None
    cost = cost_of(game, turn, sound, _MEASURING, rng.getrandbits(62))
    return (
        (round(cost, 1), verdict_on(game, turn).loss) if LEAST_COST <= cost <= MOST_COST else None
    )


def _review_twice(game: Game) -> Findings:
    worst, seconds = [], []
    for seed in (1, 2):
        started = time.process_time()
        worst.append(max(review_game(game, seed), key=lambda verdict: verdict.loss).number)
        seconds.append(round(time.process_time() - started, 1))
    return Findings(agreements=[worst[0] == worst[1]], cpu_seconds=seconds)


def _review_edited(rng: random.Random) -> Findings:
    """On a fresh set, and again with a track raised from some step that nobody reached."""
    components, seed = plausible_set(rng.getrandbits(32)), rng.getrandbits(62)
    game = self_play(["easy", "normal"] * 2, seed, components=components)
    data, track = components.model_dump(), rng.choice(list(_RAISES))
    values = data["tracks"][track]
    reached = max(company.tracks[track].step for company in game.position().companies)
    if reached == len(values) - 1:
        return _review_edited(rng)
    step = rng.randrange(reached + 1, len(values))
    data["tracks"][track] = [*values[:step], *(value + _RAISES[track] for value in values[step:])]
    twin = Game(game.players, seed, components=components_of(data))
    for played in game.history():
        twin.play(played.turn)
    pairs = zip(review_game(game), review_game(twin), strict=True)
    return Findings(edited=[(before.loss, after.loss) for before, after in pairs])
