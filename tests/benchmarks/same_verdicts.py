"""Judges the repository's C++ submissions with and without the speed-ups, and fails if any result differs."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from measuring import BIN, write

ROOT = Path(__file__).resolve().parents[2]
PATTERNS = ["submissions/*/*.cpp", "tests/data/mistakes/*/*.cpp", "tests/data/pitfalls/*/*.cpp"]

# No output is right, so each result holds a digest of what the program printed.
PROBLEM = """tests:
  - {in: "1 2", out: none}
  - {in: "SEND+MORE=MONEY", out: none}
  - {in: "1\\n5 2 3 6", out: none}
"""


def results(folder: Path, course: str) -> dict[str, object]:
    write(folder / "problems/course.yaml", course)
    done = subprocess.run([BIN / "judge", "grade", "class", "--format", "json"], cwd=folder, stdout=subprocess.PIPE,
                          env={**os.environ, "JUDGE_CACHE_DIR": str(folder / "cache")}, check=True)
    return {student["id"]: (result["verdict"], [(test["verdict"], test.get("output_digest"))
                                                for test in result["tests"]])
            for student in json.loads(done.stdout)["students"] for result in student["results"]}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder / "problems/p/problem.yaml", PROBLEM)
        for source in (path for pattern in PATTERNS for path in ROOT.glob(pattern) if "endless" not in path.name):
            # Each also gets the whole library, which tries the light header on it.
            for variant, start in [("own", b""), ("whole", b"#include <bits/stdc++.h>\n")]:
                copy = write(folder / f"class/{source.parent.name}-{source.stem}-{variant}/p.cpp", "")
                copy.write_bytes(start + source.read_bytes().removeprefix(b"\xef\xbb\xbf"))
        fast = results(folder, "languages: {cpp: {conventions: gcc}}")
        print("precompiled:", *(path.stem.partition("-")[2] for path in (folder / "cache/headers").iterdir()))
        plain = results(folder, "languages: {cpp: {conventions: none}}")
    differing = [name for name in plain if fast[name] != plain[name]]
    for name in differing:
        print(f"{name}: {fast[name]} with the speed-ups, {plain[name]} without")
    print(f"{len(differing)} of {len(plain)} programs differ")
    raise SystemExit(bool(differing) or not plain)


if __name__ == "__main__":
    main()
