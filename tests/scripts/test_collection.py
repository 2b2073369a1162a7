"""The checks share the tests among several processes, which must agree on what they are called."""

import os
import subprocess
import sys

from tests.support.tools import ROOT


def test_another_process_later_on_finds_the_same_tests_in_the_same_order(request):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    variables = os.environ | {"PYTHONHASHSEED": "random"}
    listing = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    ours = [item.nodeid for item in request.session.items]
    wanted = set(ours)
    theirs = [name for name in listing.stdout.splitlines() if name in wanted]

    def file(name):  # The command line may name files in any order.
        return name.partition("::")[0]

    assert sorted(ours, key=file) == sorted(theirs, key=file)
