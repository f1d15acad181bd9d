"""A training run's folder. Each file is replaced whole, so a kill costs one generation at most."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from safetensors.numpy import save

from nippon.bots.eval.weights import NetworkError, Weights, read
from nippon.files import write_whole
from nippon.lab.errors import LabError
from nippon.lab.training.gates import Gate
from nippon.lab.training.plans import Plan
from nippon.lab.training.v1 import checkpoint as first
from nippon.lab.training.v1.checkpoint import BEST as BEST
from nippon.lab.training.v1.checkpoint import CHECKPOINT as CHECKPOINT
from nippon.lab.training.v1.checkpoint import PLOT as PLOT
from nippon.locales import printable

LATEST = "latest.safetensors"
_FORMAT = "nippon-training-2"


@dataclass
class Checkpoint:
    """`best` begins as the network that the run goes on from, if there is one."""

    plan: Plan
    best: Weights = field(default_factory=dict)
    learner: Weights = field(default_factory=dict)
    games: int = 0
    seconds: float = 0.0
    error: float = 0.0
    gates: list[Gate] = field(default_factory=list)

    @property
    def progress(self) -> float:
        by_time = self.seconds / self.plan.seconds if self.plan.seconds else 0.0
        return min(1.0, max(self.games / self.plan.games, by_time))


def store(folder: Path, checkpoint: Checkpoint) -> None:
    arrays = {f"learner/{name}": value for name, value in checkpoint.learner.items()}
    arrays |= {f"best/{name}": value for name, value in checkpoint.best.items()}
    facts = {
        "plan": asdict(checkpoint.plan),
        "gates": [asdict(gate) for gate in checkpoint.gates],
        "counts": {name: getattr(checkpoint, name) for name in ("games", "seconds", "error")},
    }
    write_whole(folder / CHECKPOINT, save(arrays, {"format": _FORMAT, "facts": json.dumps(facts)}))


def fetch(folder: Path) -> Checkpoint | first.Checkpoint | None:
    path = folder / CHECKPOINT
    if not path.exists():
        return None
    try:
        metadata, arrays = read(path)
        if metadata.get("format") != _FORMAT:
            return first.fetch(folder)
        facts = json.loads(metadata["facts"])
        gates = [Gate(**gate) for gate in facts["gates"]]
        checkpoint = Checkpoint(Plan(**facts["plan"]), gates=gates, **facts["counts"])
        for name, value in arrays.items():
            part, _, key = name.partition("/")
            {"learner": checkpoint.learner, "best": checkpoint.best}[part][key] = value
    except (NetworkError, ValueError, KeyError, TypeError) as error:
        raise LabError.of("train-bad-checkpoint", file=printable(str(path))) from error
    return checkpoint
