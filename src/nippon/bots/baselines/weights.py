"""The weights of a network of the first format."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nippon.bots.baselines import features
from nippon.bots.baselines.network import CLOCK_STAGES, Network
from nippon.bots.eval.weights import FIRST_FORMAT, NetworkError, fits, layers_of, read
from nippon.bots.eval.weights import Weights as Weights

SHIPPED = Path(__file__).with_name("master-1.safetensors")
FORMAT = FIRST_FORMAT
TEMPERATURES = "sharpness"  # the format's key for the inverse temperatures
_FIRST_FEATURES = "a2b8ad1521f13199"  # of a file that names none, as the first release wrote them


def _cells(network: Network) -> Weights:
    layers = layers_of(network)
    layers[TEMPERATURES] = layers.pop("inverse_temperatures")
    return layers


def fill(network: Network, weights: Weights) -> None:
    for name, cells in _cells(network).items():
        cells[0] = weights[name]


def default_inverse_temperatures() -> NDArray[np.float32]:
    """Before any training: a lead tells less, the more turns are left."""
    stages = 0.45 / np.sqrt(1 + 2.0 * np.arange(CLOCK_STAGES))
    return np.tile(stages, 3).astype(np.float32)


def fill_default_inverse_temperatures(network: Network) -> None:
    network.inverse_temperatures[:] = default_inverse_temperatures().tolist()


def load(path: Path) -> Weights:
    (metadata, weights), wanted = read(path), _cells(Network())
    if metadata.get("features", _FIRST_FEATURES) != features.HASH:
        raise NetworkError(str(path), "network-other-features")
    if metadata.get("format") != FORMAT or not fits(weights, wanted):
        raise NetworkError(str(path))
    return {name: weights[name] for name in wanted}


def to_bytes(weights: Weights) -> bytes:
    from safetensors.numpy import save

    return save(weights, {"format": FORMAT, "features": features.HASH})
