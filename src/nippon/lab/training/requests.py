"""From what somebody asks for to a run: a new one, or the one that its folder holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from nippon.bots.eval import weights
from nippon.components import ComponentSet
from nippon.lab.errors import LabError
from nippon.lab.training import plans, run
from nippon.lab.training.checkpoint import Checkpoint, fetch
from nippon.lab.training.plans import Plan
from nippon.lab.training.v1 import checkpoint as first
from nippon.lab.training.v1 import run as first_run
from nippon.lab.workers import Workers
from nippon.locales import printable

AnyCheckpoint = Checkpoint | first.Checkpoint

GAMES = 150_000
TUNING_MINUTES = 10.0
_LEARNING_SHARE = 0.8  # of a fine-tuning's time; starting and the gate take the rest
_GAMES_A_SECOND = 40  # of one worker, until a run has shown its own pace


@dataclass(frozen=True)
class Request:
    """None leaves a choice to the folder's run, or to the default."""

    games: int | None = None
    seed: int | None = None
    shards: int | None = None
    rate: float | None = None
    start: Path | None = None
    components: ComponentSet | None = None
    minutes: float | None = None

    @property
    def seconds(self) -> float | None:
        minutes = self.minutes or (None if self.games else TUNING_MINUTES)
        return minutes and 60 * _LEARNING_SHARE * minutes


def _network_at(path: Path) -> weights.Weights:
    if weights.read(path)[0].get("format") == weights.FIRST_FORMAT:
        raise LabError.of("train-from-first-format", file=printable(str(path)))
    return weights.load(path)


def _going_on(plan: Plan, start: Path) -> Checkpoint:
    network = _network_at(start)
    return Checkpoint(replace(plan, start=weights.name_of(network)), network)


def _begin(request: Request, workers: int) -> Checkpoint:
    seed, box = request.seed or 0, request.components
    if box is not None:
        shards = request.shards or (2 if request.games else min(workers, 8))
        rate = request.rate or plans.TUNING_RATE
        plan = Plan.tuning(box, request.seconds, request.games, seed, shards, rate)
        return _going_on(plan, request.start or weights.SHIPPED)
    games = request.games or GAMES
    shards = request.shards or plans.usual_shards(games, workers)
    plan = Plan.of(games, seed, shards, request.rate or plans.RATE)
    return _going_on(plan, request.start) if request.start else Checkpoint(plan)


def _fits(request: Request, state: AnyCheckpoint) -> bool:
    plan = state.plan
    if request.games not in (None, plan.games) or request.seed not in (None, plan.seed):
        return False
    if not isinstance(plan, Plan):
        return request == Request(request.games, request.seed)
    return (
        request.components in (None, plan.tuned_set())
        and request.shards in (None, plan.shards)
        and request.rate in (None, plan.rate)
        and (request.minutes is None or request.seconds == plan.seconds)
    )


def begin_or_resume(folder: Path, request: Request, workers: int) -> AnyCheckpoint:
    state = fetch(folder)
    if state is None:
        return _begin(request, workers)
    plan, where = state.plan, printable(str(folder))
    if _fits(request, state):
        began = plan.start if isinstance(plan, Plan) else None
        if request.start and weights.name_of(_network_at(request.start)) != began:
            raise LabError.of("train-other-start", folder=where)
        return state
    if isinstance(plan, Plan) and (box := plan.tuned_set()):
        raise LabError.of("train-other-tuning", folder=where, set=box.id)
    raise LabError.of("train-other-plan", folder=where, games=str(plan.games), seed=str(plan.seed))


def generations(folder: Path, state: AnyCheckpoint, workers: Workers) -> Iterator[AnyCheckpoint]:
    if isinstance(state, Checkpoint):
        return run.train(folder, state, workers)
    return first_run.train(folder, state, workers)


def expected_games(state: AnyCheckpoint) -> int:
    """How many games the run will have played at its end."""
    if not isinstance(state, Checkpoint) or state.plan.seconds is None:
        return state.plan.games
    if state.progress > 0:
        return round(state.games / state.progress)
    return min(state.plan.games, round(_GAMES_A_SECOND * state.plan.shards * state.plan.seconds))
