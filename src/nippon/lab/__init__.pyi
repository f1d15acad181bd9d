from .errors import LabError as LabError
from .intervals import Interval as Interval
from .intervals import wilson as wilson
from .locks import locked as locked
from .plausible import plausible_set as plausible_set
from .workers import Workers as Workers
from .workers import cores as cores
from .workers import open_workers as open_workers
