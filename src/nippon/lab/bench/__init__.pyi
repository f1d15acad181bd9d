from .machine import describe_machine as describe_machine
from .rows import GROUPS as GROUPS
from .rows import ON_REQUEST as ON_REQUEST
from .rows import Row as Row
from .rows import missing_peers as missing_peers
from .timing import Effort as Effort
