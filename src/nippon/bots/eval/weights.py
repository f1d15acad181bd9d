"""A network's weights as a safetensors file."""

import hashlib
import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nippon.bots.eval.features.layout import HASH
from nippon.bots.eval.network import CLOCK_STAGES, Network
from nippon.engine.compiling import IN_BROWSER
from nippon.locales import Message, printable

Weights = dict[str, NDArray[np.generic]]

SHIPPED = Path(__file__).with_name("master-2.safetensors")
FORMAT, FIRST_FORMAT = "nippon-network-2", "nippon-network-1"
TEMPERATURES = "inverse_temperatures"


class NetworkError(ValueError):
    """A file that is not a network of this format, or that is for other features."""

    def __init__(self, file: str, key: str = "bad-network") -> None:
        super().__init__(file, key)
        self.message = Message(key, {"file": printable(file)})

    def __str__(self) -> str:
        return self.message.text()


def layers_of(network: object) -> Weights:
    """Each layer of a network's record, as an array over the same memory."""
    record = np.frombuffer(network, np.dtype(type(network)))  # type: ignore[call-overload]
    fields = {name: record[name] for name in record.dtype.names}
    return {name: field["cells"] if field.dtype.names else field for name, field in fields.items()}


def fill(network: Network, weights: Weights) -> None:
    for name, cells in layers_of(network).items():
        cells[0] = weights[name]


def default_inverse_temperatures() -> NDArray[np.float32]:
    """Before any training: a lead tells less, the more turns are left."""
    stages = 0.45 / np.sqrt(1 + 2.0 * np.arange(CLOCK_STAGES))
    return np.tile(stages, 3).astype(np.float32)


def changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        raise NetworkError(str(path)) from None


def read(path: Path) -> tuple[dict[str, str], Weights]:
    """The metadata and the arrays of a network of any format."""
    if IN_BROWSER:
        return _read_shipped(path.read_bytes())
    from safetensors import SafetensorError, safe_open

    try:
        with safe_open(path, "np") as file:
            return file.metadata() or {}, {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError, TypeError) as error:
        raise NetworkError(str(path)) from error


def _read_shipped(data: bytes) -> tuple[dict[str, str], Weights]:
    """The library has no build for browsers, which read only our own files."""
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    metadata, arrays = header.pop("__metadata__"), {}
    for name, tensor in header.items():
        kind, (first, end) = tensor["dtype"], tensor["data_offsets"]
        cells = memoryview(data)[start + first : start + end]
        arrays[name] = np.frombuffer(cells, f"<{kind[0].lower()}{int(kind[1:]) // 8}").reshape(
            tensor["shape"]
        )
    return metadata, arrays


def fits(weights: Weights, layers: Weights) -> bool:
    wanted = {name: (cells.shape[1:], cells.dtype) for name, cells in layers.items()}
    found = {name: (cells.shape, cells.dtype) for name, cells in weights.items() if name in wanted}
    return found == wanted and all(np.isfinite(weights[name]).all() for name in wanted)


def load(path: Path) -> Weights:
    metadata, weights = read(path)
    if metadata.get("format") == FORMAT and metadata.get("features") != HASH:
        raise NetworkError(str(path), "network-other-features")
    if metadata.get("format") != FORMAT or not fits(weights, layers_of(Network())):
        raise NetworkError(str(path))
    if np.any(weights[TEMPERATURES].astype(float) <= 0):
        raise NetworkError(str(path))
    return weights


def name_of(weights: Weights) -> str:
    """It tells one network from another."""
    digest = hashlib.sha256(b"".join(weights[name].tobytes() for name in sorted(weights)))
    return f"network-{digest.hexdigest()[:8]}"


def from_bytes(data: bytes) -> Weights:
    from safetensors.numpy import load as loaded

    return dict(loaded(data))


def to_bytes(weights: Weights) -> bytes:
    from safetensors.numpy import save

    return save(weights, {"format": FORMAT, "features": HASH})
