"""`python -m arcade_suite` is the same as `arcade-suite`."""

import sys

from arcade_suite.cli.main import main

sys.exit(main())
