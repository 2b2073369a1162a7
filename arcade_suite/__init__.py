"""Desktop games behind one launcher.

The names in `__all__`, the command line and the file formats are public. Every other module is
internal.
"""

from arcade_suite.core.errors import SuiteError
from arcade_suite.simulation import Simulation

__all__ = ["Simulation", "SuiteError"]
