"""Fitting the model to samples."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from nippon.bots.eval.weights import Weights
from nippon.bots.search.candidates import CLOSED
from nippon.lab.training.model import Model

BATCH = 1024
_FIRST_LAYER_RATE = 3.0  # against the other layers'
_POLICY_WEIGHT = 2.0
_POLICY_TEMPERATURE = 1.0  # in points
_LARGE_ERROR = 12.0  # points, beyond which an error counts by its size and not its square


def _policy_loss(logits: torch.Tensor, leads: torch.Tensor) -> torch.Tensor:
    """How far the policy is from a softmax of each choice's best lead, where those are known."""
    is_open = leads > CLOSED / 2
    known = is_open.sum(1) > 1
    wanted = (leads[known] / _POLICY_TEMPERATURE).softmax(1)
    said = logits[known].masked_fill(~is_open[known], -1e4).log_softmax(1)
    return functional.kl_div(said, wanted, reduction="sum") / max(1, len(wanted))


class Learner:
    def __init__(self, seed: int = 0) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)  # the layers are too small to gain from more
        torch.set_flush_denormal(True)  # the moments of a rare row fade to them, and they are slow
        self.model = Model()
        named = dict(self.model.named_parameters())
        steps = [named.pop(name) for name in list(named) if name.endswith(".steps")]
        self._optimiser = torch.optim.AdamW(
            [{"params": steps}, {"params": list(named.values())}],
            betas=(0.9, 0.995),
            weight_decay=0.003,
            fused=True,
        )

    def learn(self, samples: NDArray[Any], rate: float, seed: int) -> tuple[float, float]:
        """One pass. Gives the root mean square error in points, and the policy's divergence."""
        first, others = self._optimiser.param_groups
        order = np.random.default_rng(seed).permutation(len(samples))
        losses = []
        for rows in np.array_split(order, max(1, len(order) // BATCH)):
            # A new optimiser knows no gradient's size yet, so it starts slowly.
            taken = float(self._optimiser.state[first["params"][0]].get("step", 0))
            others["lr"] = rate * min(1.0, (taken + 1) / 100)
            first["lr"] = _FIRST_LAYER_RATE * others["lr"]
            batch = samples[rows]
            points, logits = self.model(batch["features"]["values"])
            targets = torch.from_numpy(batch["target"].copy())
            divergence = _policy_loss(logits, torch.from_numpy(batch["choices"].copy()))
            error = 2 * functional.huber_loss(points, targets, delta=_LARGE_ERROR)
            self._optimiser.zero_grad()
            (error + _POLICY_WEIGHT * divergence).backward()  # type: ignore[no-untyped-call]
            self._optimiser.step()
            losses.append((error.item(), divergence.item()))
        squares, divergences = np.mean(losses, axis=0)
        return float(np.sqrt(squares)), float(divergences)

    def snapshot(self) -> Weights:
        """All that is needed to go on learning, as plain arrays."""
        arrays = {f"model.{name}": value for name, value in self.model.state_dict().items()}
        for index, moments in self._optimiser.state_dict()["state"].items():
            arrays |= {f"optimiser.{index}.{name}": value for name, value in moments.items()}
        return {name: value.numpy() for name, value in arrays.items()}

    def restore(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        held = {name: torch.tensor(value) for name, value in arrays.items()}
        self.model.load_state_dict(
            {name: held[f"model.{name}"] for name in self.model.state_dict()}
        )
        moments: dict[int, dict[str, torch.Tensor]] = {}
        for name, value in held.items():
            if name.startswith("optimiser."):
                _, index, key = name.split(".")
                moments.setdefault(int(index), {})[key] = value
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})
