from .averages import VARIANTS as VARIANTS
from .averages import measure as measure
from .benchmark import Findings as Findings
from .benchmark import run as run
from .challenges import AIMS as AIMS
from .challenges import find_challenges as find_challenges
from .mining import mine as mine
from .openings import count_openings as count_openings
