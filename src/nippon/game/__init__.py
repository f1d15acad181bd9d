"""`Game` and its values. `nippon` exports the public part.

`__init__.pyi` lists the names. Each is loaded on first use, so that a turn or an option can be
named without loading Numba.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
