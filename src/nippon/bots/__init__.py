"""Computer players. `__init__.pyi` lists what other packages may use, and `__all__` what is public.

Each name is loaded on first use, so importing this loads no Numba.
"""

import lazy_loader

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = [
    "BOT_NAMES",
    "DEFAULT_BOT",
    "LADDER",
    "LEVELS",
    "Assessment",
    "Bot",
    "Evaluation",
    "analyse",
    "candidate_turns",
    "evaluate",
    "is_compiled",
    "make_bot",
    "warm_up",
]
