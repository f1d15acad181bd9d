"""The network as PyTorch trains it, and its weights as inference wants them."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from nippon.bots.eval import network
from nippon.bots.eval.features.layout import COMPANY, GOOD, REGION, Group
from nippon.bots.eval.network import CHOICES, GATED, HIDDEN, NARROW, POOLED, WIDE
from nippon.bots.eval.weights import Weights
from nippon.lab.training.sparse import SLAB, Floats, SparseLayer

_POINTS = 30.0  # the output's unit


class _SumRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, steps: Tensor, layer: SparseLayer, features: Any) -> Tensor:
        context.layer = layer
        return torch.from_numpy(layer.forward(steps.detach().numpy(), features))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        found = context.layer.backward(gradients[0].contiguous().numpy())
        return torch.from_numpy(found), None, None


def _fixed(values: Floats, bits: int) -> NDArray[np.int16]:
    return np.rint(values * (1 << bits)).clip(-32767, 32767).astype(np.int16)


def _floating(values: NDArray[Any], bits: int = 0) -> Floats:
    return values.astype(np.float32) / np.float32(1 << bits)


class _FirstLayer(nn.Module):
    """Its cells are `gates` gates, as many that they gate, and any others."""

    def __init__(self, group: Group, gates: int, cells: int, spread: float) -> None:
        super().__init__()
        self.layer = layer = SparseLayer(group, cells)
        # Each cell starts as a straight line in each feature.
        slopes = torch.randn(len(group.highest), cells) * spread
        slopes[:, gates:] *= 0.3
        steps = slopes[layer.feature_of] * torch.from_numpy(np.sign(layer.away))[:, None]
        self.steps = nn.Parameter(steps.reshape(group.rows, -1, SLAB).transpose(0, 1).contiguous())
        self.bias = nn.Parameter(torch.zeros(cells))
        self.bias.data[gates : 2 * gates] = 1 / group.copies

    def forward(self, features: NDArray[np.int8]) -> Tensor:
        sums: Tensor = _SumRows.apply(self.steps, self.layer, features)  # type: ignore[no-untyped-call]
        return sums + self.bias

    def export(self) -> NDArray[np.int16]:
        rows = np.concatenate(list(self.layer.rows_of(self.steps.detach().numpy())), axis=1)
        rows[self.layer.feature_of == 0] += self.bias.detach().numpy()
        return _fixed(rows, network.ROW_BITS)

    def adopt(self, exported: NDArray[Any]) -> None:
        rows = _floating(exported, network.ROW_BITS)
        self.bias.data[:] = torch.from_numpy(rows[self.layer.away == 0].sum(0))
        slabs = np.stack(np.split(rows, len(self.steps), axis=1))
        self.steps.data[:] = torch.from_numpy(self.layer.steps_of(slabs))


def _pooled(sums: Tensor, modulation: Tensor) -> Tensor:
    gates, gated = sums.view(len(modulation), -1, 2 * POOLED).split(POOLED, 2)  # type: ignore[no-untyped-call]
    pooled: Tensor = (gates.relu() * (gated + modulation[:, None])).sum(1)
    return pooled


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.company = _FirstLayer(COMPANY, GATED, WIDE, 0.2)
        self.regions = _FirstLayer(REGION, POOLED, 2 * POOLED, 0.4)
        self.goods = _FirstLayer(GOOD, POOLED, 2 * POOLED, 0.5)
        self.second, self.third = nn.Linear(HIDDEN, 2 * NARROW), nn.Linear(NARROW, NARROW)
        self.last, self.skip = nn.Linear(NARROW, 1), nn.Linear(NARROW, 1, bias=False)
        self.policy = nn.Linear(NARROW, CHOICES)
        for layer in (self.last, self.skip, self.policy):
            layer.weight.data *= 0.2

    def forward(self, features: NDArray[np.int8]) -> tuple[Tensor, Tensor]:
        """The points to come, and the policy's logits."""
        gates, gated, for_regions, for_goods = self.company(features).split(
            [GATED, GATED, POOLED, POOLED], 1
        )
        regions = _pooled(self.regions(features), for_regions)
        goods = _pooled(self.goods(features), for_goods)
        hidden = torch.cat([gates.relu() * gated, regions, goods], 1)
        value, policy = self.second(hidden).split(NARROW, 1)
        points = self.last(self.third(value.relu()).relu()) + self.skip(value)
        return points[:, 0] * _POINTS, self.policy(policy.relu())

    def export(self) -> Weights:
        """All but the temperatures."""
        held = {name: value.numpy().copy() for name, value in self.state_dict().items()}
        unused = NARROW - CHOICES
        return {
            "rows": self.company.export(),
            "part_rows": np.concatenate([self.regions.export(), self.goods.export()]),
            "second": _fixed(held["second.weight"], network.WEIGHT_BITS),
            "second_bias": held["second.bias"].reshape(2, NARROW),
            "third": held["third.weight"].T.copy(),
            "third_bias": held["third.bias"],
            "last": held["last.weight"][0] * np.float32(_POINTS),
            "skip": held["skip.weight"][0] * np.float32(_POINTS),
            "policy": np.pad(held["policy.weight"], ((0, unused), (0, 0))).T.copy(),
            "policy_bias": np.pad(held["policy.bias"], (0, unused)),
            "last_bias": np.pad(held["last.bias"] * np.float32(_POINTS), (0, 1)),
        }

    def adopt(self, weights: Weights) -> None:
        """The reverse of `export`."""
        self.company.adopt(weights["rows"])
        self.regions.adopt(weights["part_rows"][: REGION.rows])
        self.goods.adopt(weights["part_rows"][REGION.rows :])
        held = {name: _floating(values) for name, values in weights.items()}
        dense = {
            "second.weight": _floating(weights["second"], network.WEIGHT_BITS),
            "second.bias": held["second_bias"].reshape(-1),
            "third.weight": held["third"].T,
            "third.bias": held["third_bias"],
            "last.weight": held["last"][None] / _POINTS,
            "last.bias": held["last_bias"][:1] / _POINTS,
            "skip.weight": held["skip"][None] / _POINTS,
            "policy.weight": held["policy"].T[:CHOICES],
            "policy.bias": held["policy_bias"][:CHOICES],
        }
        self.load_state_dict({name: torch.tensor(each) for name, each in dense.items()}, False)
