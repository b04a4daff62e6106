"""What the benchmark's students hand in. Each function makes the files of one student from that student's number."""

import random
import string
from pathlib import Path
from typing import Callable

Files = dict[str, str]
HandIn = Callable[[int], Files]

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

PASCAL = """var
  numbers: array[1..1000] of int64;
  count{id}, distinct, i, j: longint;
  total: int64;
begin
  read(count{id});
  total := 0;
  distinct := 0;
  for i := 1 to count{id} do begin
    read(numbers[i]);
    total := total + numbers[i];
    j := 1;
    while numbers[j] <> numbers[i] do inc(j);
    if j = i then inc(distinct);
  end;
  writeln(total, ' ', distinct);
end.
"""

JAVASCRIPT = """const [count{id}, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
console.log(`${{numbers.reduce((a, b) => a + b, 0)}} ${{new Set(numbers).size}}`);
"""

RUST = """use std::collections::HashSet;
use std::io::Read;
fn main() {{
    let mut text{id} = String::new();
    std::io::stdin().read_to_string(&mut text{id}).unwrap();
    let numbers: Vec<i64> = text{id}.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{{}} {{}}", numbers.iter().sum::<i64>(), numbers.iter().collect::<HashSet<_>>().len());
}}
"""

GO = """package main
import ("bufio"; "fmt"; "os")
func main() {{
    in, seen := bufio.NewReader(os.Stdin), map[int]bool{{}}
    var count{id}, number, total int
    for fmt.Fscan(in, &count{id}); count{id} > 0; count{id}-- {{
        fmt.Fscan(in, &number)
        total += number
        seen[number] = true
    }}
    fmt.Println(total, len(seen))
}}
"""

SHELL = """read -r count{id}
tr ' ' '\\n' | awk '{{ total += $1; distinct += !seen[$1]++ }} END {{ print total, distinct }}'
"""

SQUARE = """#include <stdio.h>
int main(void) {{
  int side{id} = 0;
  while (side{id} <= 0) {{
    printf("Side: ");
    if (scanf("%d", &side{id}) != 1) return 1;
  }}
  printf("Area: %d\\n", side{id} * side{id});
}}
"""

MAKEFILE = "CFLAGS = -Wall -O2\nstats: stats.o\n\t$(CC) -o $@ $^\n"
CMAKE_LISTS = """cmake_minimum_required(VERSION 3.16)
project(stats{id}{languages})
set(CMAKE_CXX_STANDARD 17)
add_executable(stats stats.cpp)
"""

CPP_HEADER = "#pragma once\n#include <vector>\nint distinct(std::vector<int> numbers{id});\n"
CPP_FUNCTION = """{includes}
using namespace std;
int distinct(vector<int> numbers) {{
  int distinct{id};
  {method}
  return distinct{id};
}}
"""

PYTHON_FUNCTION = """def distinct(numbers{id}):
    return len(set(numbers{id}))
"""

JAVA_FUNCTION = """import java.util.*;
public class Stats {{
  public static int distinct(int[] numbers{id}) {{
    Set<Integer> seen = new HashSet<>();
    for (int number : numbers{id}) seen.add(number);
    return seen.size();
  }}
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


def in_turns(name: str, *templates: str) -> HandIn:
    return lambda number: {name: templates[number % len(templates)].format(id=number)}


def includes(number: int, chance: random.Random, *needed: str) -> str:
    """Even numbers include the whole library, and odd ones a list of their own."""
    headers = sorted({*needed, *chance.sample(EXTRA_HEADERS, chance.randrange(3))})
    chance.shuffle(headers)
    return "\n".join(f"#include <{name}>" for name in (headers if number % 2 else ["bits/stdc++.h"]))


def cpp(number: int) -> Files:
    chance = random.Random(number)
    needed, method = chance.choice(METHODS)
    return {"stats.cpp": CPP.format(includes=includes(number, chance, "iostream", "vector", needed), id=number,
                                    method=method)}


def cpp_function(number: int) -> Files:
    chance = random.Random(number)
    needed, method = chance.choice(METHODS)
    return {"stats.cpp": CPP_FUNCTION.format(includes=includes(number, chance, "vector", needed), id=number,
                                             method=method.replace("distinct", f"distinct{number}"))}


def cpp_module(number: int) -> Files:
    """A header and its source, which lists the standard headers that it needs."""
    source = cpp_function(2 * number + 1)["stats.cpp"]
    return {"stats.hpp": CPP_HEADER.format(id=number), "stats.cpp": '#include "stats.hpp"\n' + source}


def routes(number: int) -> Files:
    chance = random.Random(number)
    table = chance.choice(["map", "unordered_map"])
    return {"routes.cpp": string.Template(Path(__file__).with_name("routes.cpp.in").read_text()).substitute(
        includes=includes(number, chance, table, *ROUTES_HEADERS), id=number, map=table,
        sort=chance.choice(["sort", "stable_sort"]))}


def make_project(number: int) -> Files:
    return {**c(number), "Makefile": MAKEFILE}


def cmake_project(number: int) -> Files:
    """Half name their language. For the others, CMake looks for a C compiler too."""
    return {**cpp(2 * number + 1), "CMakeLists.txt": CMAKE_LISTS.format(id=number, languages=" CXX" * (number % 2))}


c = in_turns("stats.c", C)
python = in_turns("stats.py", *PYTHON)
java = in_turns("Stats.java", *(JAVA_CLASS.replace("{body}", body) for body in JAVA))
python_function = in_turns("stats.py", PYTHON_FUNCTION)
java_function = in_turns("Stats.java", JAVA_FUNCTION)
