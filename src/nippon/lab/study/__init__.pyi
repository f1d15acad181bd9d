from .averages import VARIANTS as VARIANTS
from .averages import measure as measure
from .benchmark import Findings as Findings
from .benchmark import run as run
from .mining import mine as mine
