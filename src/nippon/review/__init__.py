"""Learning from a position or a game: hints, reviews and drills.

`__init__.pyi` lists what other packages may use. Each name is loaded on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
