"""Nippon, the board game: exact rules on a fast engine. An unofficial fan project."""

import lazy_loader

__version__ = "0.1.0"

# `__init__.pyi` lists the names. Each is loaded on first use, so that help starts without Numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
