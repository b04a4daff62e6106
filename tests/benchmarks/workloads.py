"""The problems and the classes that the benchmark judges. All are made from fixed seeds."""

import random
from pathlib import Path

TESTS = 30

EXTRA_HEADERS = ["algorithm", "cmath", "cstdio", "cstring", "map", "numeric", "queue", "set", "string"]

# Each leaves in `distinct` how many different numbers `numbers` holds, with the header that it needs.
METHODS = [
    ("algorithm", "sort(numbers.begin(), numbers.end());\n"
                  "  distinct = unique(numbers.begin(), numbers.end()) - numbers.begin();"),
    ("set", "set<long long> seen(numbers.begin(), numbers.end());\n  distinct = seen.size();"),
    ("map", "map<long long, int> seen;\n  for (auto x : numbers) seen[x]++;\n  distinct = seen.size();"),
]

CPP = """{includes}
using namespace std;
int main() {{
  int count{id};
  cin >> count{id};
  vector<long long> numbers(count{id});
  long long total = 0, distinct;
  for (auto& x : numbers) {{ cin >> x; total += x; }}
  {method}
  cout << total << " " << distinct << endl;
}}
"""

C = """#include <stdio.h>
long long numbers[1000];
int main(void) {{
  int count{id}, distinct = 0;
  long long total = 0;
  if (scanf("%d", &count{id}) != 1) return 1;
  for (int i = 0; i < count{id}; i++) {{
    if (scanf("%lld", &numbers[i]) != 1) return 1;
    total += numbers[i];
    int j = 0;
    while (numbers[j] != numbers[i]) j++;
    distinct += j == i;
  }}
  printf("%lld %d\\n", total, distinct);
}}
"""

SUM = """#include <stdio.h>
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b); }
"""

# A fixed amount of arithmetic, so that its time depends on the machine's load as a student's would.
BURN = """#include <stdio.h>
int main(void) {{
  unsigned long long x = 1;
  for (long long i = 0; i < {steps}LL; i++) x = x * 6364136223846793005ULL + (x >> 17) + 1;
  puts(x ? "done" : "zero");
}}
"""


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def write_stats_problem(folder: Path) -> Path:
    """The sum of some numbers, and how many differ."""
    chance = random.Random(1)
    for test in range(TESTS):
        numbers = [chance.randrange(500) for _ in range(10 + 10 * test)]
        write(folder / f"data/{test:02}.in", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
        write(folder / f"data/{test:02}.ans", f"{sum(numbers)} {len(set(numbers))}\n")
    write(folder / "problem.yaml", "tests:\n  - files: data/*.in\n")
    return folder


def cpp_submission(number: int) -> str:
    """Even numbers include the whole library, and odd ones a list of their own."""
    chance = random.Random(number)
    needed, method = chance.choice(METHODS)
    headers = sorted({"iostream", "vector", needed, *chance.sample(EXTRA_HEADERS, chance.randrange(3))})
    chance.shuffle(headers)
    includes = "\n".join(f"#include <{name}>" for name in (headers if number % 2 else ["bits/stdc++.h"]))
    return CPP.format(includes=includes, id=number, method=method)


def write_class(folder: Path, numbers: range, cpp_every: int = 1) -> Path:
    for number in numbers:
        if number % cpp_every == 0:
            write(folder / f"student-{number:04}/stats.cpp", cpp_submission(number // cpp_every))
        else:
            write(folder / f"student-{number:04}/stats.c", C.format(id=number))
    return folder


def write_sum_problem(folder: Path, tests: int) -> Path:
    lines = "".join(f'  - {{in: "{test} 1", out: "{test + 1}"}}\n' for test in range(tests))
    write(folder / "problem.yaml", f"tests:\n{lines}")
    return folder
