"""Component sets: every number that is printed on a board or a tile, as validated data."""

from nippon.components.errors import ComponentError
from nippon.components.model import ComponentSet, Contract, Factory, FactoryGain, Gain, Perks
from nippon.components.reading import components_of, load_components, read_components, standard
from nippon.components.writing import write_components

__all__ = [
    "ComponentError",
    "ComponentSet",
    "Contract",
    "Factory",
    "FactoryGain",
    "Gain",
    "Perks",
    "components_of",
    "load_components",
    "read_components",
    "standard",
    "write_components",
]
