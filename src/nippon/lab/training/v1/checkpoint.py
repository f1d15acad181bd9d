"""A training run's folder. Each file is replaced whole, so a kill costs one generation at most."""

import json
import math
from dataclasses import asdict, dataclass, field
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from nippon.bots.baselines.weights import Weights
from nippon.files import write_whole
from nippon.lab.errors import LabError
from nippon.lab.training.gates import Gate
from nippon.locales import printable

CHECKPOINT, BEST, PLOT = "checkpoint.safetensors", "best.safetensors", "strength.svg"
_FORMAT = "nippon-training-1"


@dataclass(frozen=True)
class Plan:
    games: int
    seed: int
    generation: int
    gate_every: int
    gate_games: int

    @classmethod
    def of(cls, games: int, seed: int) -> "Plan":
        """Eight gates, and for a short run smaller generations and matches."""
        generation = min(1_000, math.ceil(games / 8))
        gate_every = generation * math.ceil(games / 8 / generation)
        return cls(games, seed, generation, gate_every, min(1_000, 4 * math.ceil(games / 320)))


@dataclass
class Checkpoint:
    plan: Plan
    games: int = 0
    error: float = 0.0
    gates: list[Gate] = field(default_factory=list)
    learner: Weights = field(default_factory=dict)
    best: Weights = field(default_factory=dict)


def store(folder: Path, checkpoint: Checkpoint) -> None:
    arrays = {f"learner/{name}": value for name, value in checkpoint.learner.items()}
    arrays |= {f"best/{name}": value for name, value in checkpoint.best.items()}
    facts = {
        "plan": asdict(checkpoint.plan),
        "games": checkpoint.games,
        "error": checkpoint.error,
        "gates": [asdict(gate) for gate in checkpoint.gates],
    }
    write_whole(folder / CHECKPOINT, save(arrays, {"format": _FORMAT, "facts": json.dumps(facts)}))


def fetch(folder: Path) -> Checkpoint | None:
    path = folder / CHECKPOINT
    if not path.exists():
        return None
    try:
        with safe_open(path, "np") as file:
            metadata = file.metadata() or {}
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if metadata["format"] != _FORMAT:
            raise ValueError(metadata["format"])
        facts = json.loads(metadata["facts"])
        gates = [Gate(**gate) for gate in facts["gates"]]
        checkpoint = Checkpoint(Plan(**facts["plan"]), facts["games"], facts["error"], gates)
        for name, value in arrays.items():
            part, _, key = name.partition("/")
            {"learner": checkpoint.learner, "best": checkpoint.best}[part][key] = value
    except (OSError, SafetensorError, ValueError, KeyError, TypeError) as error:
        raise LabError.of("train-bad-checkpoint", file=printable(str(path))) from error
    return checkpoint
