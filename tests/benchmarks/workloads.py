"""The problems and the classes that the benchmark judges. All are made from fixed seeds."""

import random
import string
import subprocess
from pathlib import Path
from typing import Callable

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

# The programs of a class take turns among these ways to read and to count.
PYTHON = ["""count{id} = int(input())
numbers = list(map(int, input().split()))
print(sum(numbers), len(set(numbers)))
""", """import sys
from collections import Counter
count{id}, *numbers = [int(word) for word in sys.stdin.read().split()]
print(f"{{sum(numbers)}} {{len(Counter(numbers))}}")
""", """def main():
    count{id} = int(input())
    total, seen = 0, {{}}
    for word in input().split():
        total += int(word)
        seen[word] = True
    print(total, len(seen))


if __name__ == "__main__":
    main()
"""]

JAVA_CLASS = """import java.io.*;
import java.util.*;
public class Stats {{
  public static void main(String[] args) throws IOException {{{body}  }}
}}
"""

JAVA = ["""
    Scanner in = new Scanner(System.in);
    Set<Long> seen = new HashSet<>();
    long total = 0;
    for (int count{id} = in.nextInt(); count{id} > 0; count{id}--) {{
      long number = in.nextLong();
      total += number;
      seen.add(number);
    }}
    System.out.println(total + " " + seen.size());
""", """
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int count{id} = Integer.parseInt(in.readLine());
    StringTokenizer words = new StringTokenizer(in.readLine());
    Set<Integer> seen = new TreeSet<>();
    long total = 0;
    for (int i = 0; i < count{id}; i++) {{
      int number = Integer.parseInt(words.nextToken());
      total += number;
      seen.add(number);
    }}
    System.out.println(total + " " + seen.size());
""", """
    Scanner in = new Scanner(System.in);
    String count{id} = in.nextLine();
    long[] numbers = Arrays.stream(in.nextLine().split(" ")).mapToLong(Long::parseLong).toArray();
    System.out.printf("%d %d%n", Arrays.stream(numbers).sum(), Arrays.stream(numbers).distinct().count());
"""]

ROUTES_HEADERS = ["algorithm", "iomanip", "iostream", "queue", "set", "sstream", "stdexcept", "string", "vector"]

CPP_UNIT = """#include <set>
#include <vector>
inline int distinct(const std::vector<int>& numbers{id}) {{
  return std::set<int>(numbers{id}.begin(), numbers{id}.end()).size();
}}
"""

PYTHON_UNIT = """def distinct(numbers{id}):
    return len(set(numbers{id}))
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


def includes(number: int, chance: random.Random, *needed: str) -> str:
    """Even numbers include the whole library, and odd ones a list of their own."""
    headers = sorted({*needed, *chance.sample(EXTRA_HEADERS, chance.randrange(3))})
    chance.shuffle(headers)
    return "\n".join(f"#include <{name}>" for name in (headers if number % 2 else ["bits/stdc++.h"]))


def cpp_submission(number: int) -> str:
    chance = random.Random(number)
    needed, method = chance.choice(METHODS)
    return CPP.format(includes=includes(number, chance, "iostream", "vector", needed), id=number, method=method)


def python_submission(number: int) -> str:
    return PYTHON[number % len(PYTHON)].format(id=number)


def java_submission(number: int) -> str:
    return JAVA_CLASS.format(body=JAVA[number % len(JAVA)].format(id=number))


def routes_submission(number: int) -> str:
    chance = random.Random(number)
    table = chance.choice(["map", "unordered_map"])
    return string.Template(Path(__file__).with_name("routes.cpp.in").read_text()).substitute(
        includes=includes(number, chance, table, *ROUTES_HEADERS), id=number, map=table,
        sort=chance.choice(["sort", "stable_sort"]))


def write_routes_problem(folder: Path) -> Path:
    """Questions about a road map. The answers are those of one submission under plain g++."""
    program = folder.with_name("routes-program")
    subprocess.run(["g++", "-std=gnu++17", "-o", program, "-x", "c++", "-"], input=routes_submission(1), text=True,
                   check=True)
    chance = random.Random(1)
    for test in range(TESTS):
        towns = [f"town{number}" for number in range(5 + 2 * test)]
        lines = [f"road {' '.join(chance.sample(towns, 2))} {chance.randrange(1, 100)}" for _ in 2 * towns]
        lines += [f"{command} {' '.join(chance.sample(towns, 2))}" for command in 5 * ["distance", "near"]]
        text = "\n".join([*lines, "summary\n"])
        write(folder / f"data/{test:02}.in", text)
        write(folder / f"data/{test:02}.ans", subprocess.check_output([program], input=text, text=True))
    write(folder / "problem.yaml", "tests:\n  - files: data/*.in\n")
    return folder


def unit_cases(case: str) -> str:
    chance = random.Random(1)
    lists = [[chance.randrange(20) for _ in range(1 + test)] for test in range(TESTS)]
    return "".join(case.format(test=test, numbers=str(numbers)[1:-1], answer=len(set(numbers)))
                   for test, numbers in enumerate(lists))


def write_unit_problem(folder: Path, reference: str, code: str, test_file: str, tests: str) -> Path:
    write(folder / "solution" / reference, code)
    write(folder / test_file, tests)
    write(folder / "problem.yaml", f"reference: solution/\ntests:\n  - unit: {test_file}\n")
    return folder


def write_catch2_problem(folder: Path) -> Path:
    start = '#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n#include "stats.hpp"\n'
    cases = unit_cases('TEST_CASE("case {test}") {{ REQUIRE(distinct({{{numbers}}}) == {answer}); }}\n')
    return write_unit_problem(folder, "stats.hpp", CPP_UNIT.format(id=""), "test_stats.cpp", start + cases)


def write_pytest_problem(folder: Path) -> Path:
    cases = unit_cases("def test_{test}():\n    assert distinct([{numbers}]) == {answer}\n")
    return write_unit_problem(folder, "stats.py", PYTHON_UNIT.format(id=""), "test_stats.py",
                              "from stats import distinct\n" + cases)


def write_hand_ins(folder: Path, numbers: range, name: str, source: Callable[[int], str]) -> Path:
    for number in numbers:
        write(folder / f"student-{number:04}" / name, source(number))
    return folder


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
