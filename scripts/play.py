"""Sets up whatever is missing, then runs `arcade-suite` with the arguments given."""

import sys

import environment

if __name__ == "__main__":
    python = environment.prepare()
    sys.exit(environment.run([python, "-m", "arcade_suite", *sys.argv[1:]]))
