"""`python -m arcade_suite` is the same as `arcade-suite`."""

import sys

if getattr(sys, "frozen", False):  # The stand-alone build is also its own second process.
    import multiprocessing

    multiprocessing.freeze_support()

from arcade_suite.cli.main import main

sys.exit(main())
