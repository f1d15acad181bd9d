"""The network as PyTorch trains it. Only this module imports PyTorch."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from nippon.bots.baselines.features import WEIGHT_ROWS
from nippon.bots.baselines.network import FIXED_POINT, NARROW, WIDE
from nippon.bots.baselines.weights import TEMPERATURES, Weights
from nippon.lab.training.v1 import sparse
from nippon.lab.training.v1.jobs import Samples

BATCH = 2048
POINTS = 25.0  # the output's unit


class _SumRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, steps: torch.Tensor, features: NDArray[np.int8]) -> torch.Tensor:
        context.features = features
        return torch.from_numpy(sparse.sum_rows(sparse.rows_of(steps.detach().numpy()), features))

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        gradient = gradients[0].contiguous().numpy()
        return torch.from_numpy(sparse.step_gradient(gradient, context.features)), None


class _Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.steps = nn.Parameter(0.03 * torch.randn(WEIGHT_ROWS, WIDE))
        self.norm = nn.BatchNorm1d(WIDE, momentum=0.05)
        self.second, self.third = nn.Linear(WIDE, NARROW), nn.Linear(NARROW, NARROW)
        self.last = nn.Linear(NARROW, 1)

    def forward(self, features: NDArray[np.int8]) -> torch.Tensor:
        cells = self.norm(_SumRows.apply(self.steps, features)).relu_()  # type: ignore[no-untyped-call]
        points: torch.Tensor = self.last(self.third(self.second(cells).relu_()).relu_())
        return points[:, 0] * POINTS


def _fixed(values: NDArray[np.float32]) -> NDArray[np.int16]:
    return np.rint(values * FIXED_POINT).astype(np.int64).astype(np.int16)


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)  # the layers are too small to gain from more
        self._model = _Model()
        self._optimiser = torch.optim.AdamW(self._model.parameters(), weight_decay=0.01, fused=True)

    def learn(self, samples: Samples, rate: float, seed: int) -> float:
        """One pass over the samples. Gives the root mean square error, in points."""
        self._model.train()
        self._optimiser.param_groups[0]["lr"] = rate
        order = np.random.default_rng(seed).permutation(len(samples.targets))
        errors = []
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            guess = self._model(samples.features[batch])
            loss = nn.functional.mse_loss(guess, torch.from_numpy(samples.targets[batch]))
            self._optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            self._optimiser.step()
            errors.append(loss.item())
        return float(np.sqrt(np.mean(errors)))

    def predict(self, features: NDArray[np.int8]) -> NDArray[np.float32]:
        with torch.no_grad():
            points: NDArray[np.float32] = self._model.eval()(features).numpy()
        return points

    def export(self, inverse_temperature: NDArray[Any]) -> Weights:
        """The weights as inference wants them: the batch norm folded in, the first layer whole."""
        held = {name: value.numpy() for name, value in self._model.state_dict().items()}
        scale = held["norm.weight"] / np.sqrt(held["norm.running_var"] + self._model.norm.eps)
        return {
            "rows": _fixed(sparse.rows_of(held["steps"]) * scale),
            "first_bias": _fixed(held["norm.bias"] - held["norm.running_mean"] * scale),
            "second": held["second.weight"] / np.float32(FIXED_POINT),
            "second_bias": held["second.bias"].copy(),
            "third": held["third.weight"].copy(),
            "third_bias": held["third.bias"].copy(),
            "last": held["last.weight"][0] * np.float32(POINTS),
            "last_bias": np.array(held["last.bias"][0] * POINTS, np.float32),
            TEMPERATURES: inverse_temperature,
        }

    def snapshot(self) -> Weights:
        """All that is needed to go on learning, as plain arrays."""
        arrays = {f"model.{name}": value for name, value in self._model.state_dict().items()}
        for index, moments in self._optimiser.state_dict()["state"].items():
            arrays |= {f"optimiser.{index}.{name}": value for name, value in moments.items()}
        return {name: value.numpy() for name, value in arrays.items()}

    def restore(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        held = {name: torch.from_numpy(value.copy()) for name, value in arrays.items()}
        self._model.load_state_dict(
            {name: held[f"model.{name}"] for name in self._model.state_dict()}
        )
        moments: dict[int, dict[str, torch.Tensor]] = {}
        for name, value in held.items():
            if name.startswith("optimiser."):
                _, index, key = name.split(".")
                moments.setdefault(int(index), {})[key] = value
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})
