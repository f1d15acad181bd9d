"""Component sets: every number that is printed on a board or a tile, as validated data."""

import lazy_loader

# `__init__.pyi` lists what neighbours may import. Of that, `__all__` is public.
__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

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
    "shipped",
    "standard",
    "write_components",
]
