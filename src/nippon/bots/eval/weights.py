"""A network's weights as a safetensors file."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from nippon.bots.eval import features
from nippon.bots.eval.network import CLOCK_STAGES, Network
from nippon.locales import Message, printable

Weights = dict[str, NDArray[np.generic]]

SHIPPED = Path(__file__).with_name("standard-1.safetensors")
FORMAT = "nippon-network-1"
TEMPERATURES = "sharpness"  # the format's key for the inverse temperatures
_FIRST_FEATURES = "a2b8ad1521f13199"  # of a file that names none, as the first release wrote them


class NetworkError(ValueError):
    """A file that is not a network of this format, or that is for other features."""

    def __init__(self, file: str, key: str = "bad-network") -> None:
        super().__init__(file, key)
        self.message = Message(key, {"file": printable(file)})

    def __str__(self) -> str:
        return self.message.text()


def _cells(network: Network) -> Weights:
    """Each layer of the record, as an array over the same memory."""
    record = np.frombuffer(network, np.dtype(Network))  # type: ignore[call-overload]
    fields = {name: record[name] for name in record.dtype.names}
    fields[TEMPERATURES] = fields.pop("inverse_temperatures")
    return {name: field["cells"] if field.dtype.names else field for name, field in fields.items()}


def fill(network: Network, weights: Weights) -> None:
    for name, cells in _cells(network).items():
        cells[0] = weights[name]


def default_inverse_temperatures() -> NDArray[np.float32]:
    """Before any training: a lead tells less, the more turns are left."""
    stages = 0.45 / np.sqrt(1 + 2.0 * np.arange(CLOCK_STAGES))
    return np.tile(stages, 3).astype(np.float32)


def fill_default_inverse_temperatures(network: Network) -> None:
    network.inverse_temperatures[:] = default_inverse_temperatures().tolist()


def changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        raise NetworkError(str(path)) from None


def load(path: Path) -> Weights:
    wanted = {name: (cells.shape[1:], cells.dtype) for name, cells in _cells(Network()).items()}
    try:
        with safe_open(path, "np") as file:
            metadata = file.metadata() or {}
            if metadata.get("features", _FIRST_FEATURES) != features.HASH:
                raise NetworkError(str(path), "network-other-features")
            is_ours = metadata.get("format") == FORMAT
            weights = {name: file.get_tensor(name) for name in wanted}
    except (OSError, SafetensorError) as error:
        raise NetworkError(str(path)) from error
    found = {name: (cells.shape, cells.dtype) for name, cells in weights.items()}
    if not is_ours or found != wanted or not all(np.isfinite(w).all() for w in weights.values()):
        raise NetworkError(str(path))
    return weights


def to_bytes(weights: Weights) -> bytes:
    return save(weights, {"format": FORMAT, "features": features.HASH})
