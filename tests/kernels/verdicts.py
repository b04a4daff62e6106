"""verdicts.py KIT ISOLATION...: the kit's own judge must give each verdict in C, C++ and Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "data/pitfalls"
# For the tests of course/problems/behave, in their order.
EXPECTED = {
    "languages/behave.c": "AC WA AC RE MLE",
    "languages/behave.cpp": "AC WA AC RE MLE",
    "languages/behave.py": "AC WA AC RE MLE",
    "verdicts/sleep.c": "TLE",
    "verdicts/windows_header.c": "CE",
}


def verdicts(kit: str, isolation: str, program: str) -> str:
    source = Path(kit, Path(program).name)
    source.write_bytes((PROGRAMS / program).read_bytes())
    source.chmod(0o600)
    only_first = [] if program.startswith("languages") else ["--test", "right"]
    command = ["sh", "judge", "run", source.name, "--isolation", isolation, "--no-diagnosis", "--format", "json"]
    result = json.loads(subprocess.run(command + only_first, cwd=kit, stdout=subprocess.PIPE).stdout)
    source.unlink()
    return "CE" if result["verdict"] == "CE" else " ".join(test["verdict"] for test in result["tests"])


def main(kit: str, *isolations: str) -> int:
    failed = False
    for isolation in isolations:
        for program, expected in EXPECTED.items():
            found = verdicts(kit, isolation, program)
            print(os.uname().machine, isolation, program, found, "" if found == expected else f"but not {expected}")
            failed |= found != expected
    return int(failed)


sys.exit(main(*sys.argv[1:]))
