"""The README's demo shows what the command prints."""

import re

from harness import ROOT, need


def test_the_demo_output_is_what_the_command_prints(judge):
    need("gcc", "g++", "python3")
    [shown] = re.findall(r"^\$ build/bin/judge grade submissions\n(.*?)^```", (ROOT / "README.md").read_text(),
                         re.M | re.S)
    # Standard output has no times. Progress and the count of cached results go to standard error.
    assert judge("grade", "submissions", cwd=ROOT, exit=0).stdout == shown
