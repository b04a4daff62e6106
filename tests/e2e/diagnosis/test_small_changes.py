"""Small edits: of a student's program, to find the faulty line, and of the reference, to find weak tests."""

import pytest

from harness import need

SUM_TO_N = """
    tests:
      - {in: "0", out: "0"}
      - {in: "3", out: "6"}
      - {in: "10", out: "55"}
      - {in: "7", out: "no program prints this", hidden: true}
    """

# The sum is right but for the bound, on line 5 of each.
OFF_BY_ONE = {
    "sum.c": """
        #include <stdio.h>
        int main(void) {
          int n, sum = 0;
          scanf("%d", &n);
          for (int i = 1; i < n; i++)
            sum += i;
          printf("%d\\n", sum);
        }
        """,
    # Some of its edits do not compile, as `first++` does not.
    "sum.cpp": """
        #include <cstdio>
        int main() {
          const int first = 1; int n, sum = 0;
          std::scanf("%d", &n);
          for (int i = first; i < n; i++)
            sum += i;
          std::printf("%d\\n", sum);
        }
        """,
    "Sum.java": """
        public class Sum {
          public static void main(String[] args) {
            int n = new java.util.Scanner(System.in).nextInt();
            int sum = 0;
            for (int i = 1; i < n; i++)
              sum += i;
            System.out.println(sum);
          }
        }
        """,
    "sum.py": """
        n = int(input())
        total = 0


        for i in range(n):
            total += i
        print(total)
        """,
}


def changes(judge, source, edits=30):
    """The number of edits ends the search, so that the machine's load cannot."""
    result = judge.json("run", source, "-p", "sum", "--diagnosis-time", "120s", exit=1,
                        env={"JUDGE_MOST_EDITS": str(edits)})
    return [(found["line"], found["text"]) for found in result["findings"] if found["kind"] == "small-change"]


@pytest.mark.parametrize("source", OFF_BY_ONE)
def test_the_line_is_named_without_the_fix_and_without_hidden_tests(judge, source):
    need(*{"Sum.java": ["javac"], "sum.py": ["python3"]}.get(source, []))
    judge.write({"problems/sum/problem.yaml": SUM_TO_N, source: OFF_BY_ONE[source]})
    found = changes(judge, source, edits=2 if source.endswith(".java") else 8 if source.endswith(".py") else 60)
    assert found[0] == (5, "One small change at this line makes all 3 visible tests pass.")


def test_a_course_shows_the_fix_or_nothing_and_no_copy_is_stored(cold_judge):
    judge = cold_judge
    judge.write({"problems/sum/problem.yaml": SUM_TO_N, "sum.c": OFF_BY_ONE["sum.c"],
                 "problems/course.yaml": "small_changes: none\n"})
    assert changes(judge, "sum.c") == []
    stored = set(judge.cache.rglob("*"))
    judge.write({"problems/course.yaml": "small_changes: fix\n"})
    assert changes(judge, "sum.c")[0][1].endswith("pass: `= 1; i < n; i++)` becomes `= 1; i <= n; i++)`.")
    assert set(judge.cache.rglob("*")) == stored
    judge("pack", "--out", "kit", exit=0)
    assert "small_changes: fix" in (judge.folder / "kit/problems/course.yaml").read_text()


def test_the_search_goes_on_from_where_a_crash_shows_to_where_it_was_made(judge):
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "1", out: "6"}, {in: "2", out: "3"}]', "sum.c": """
        #include <stdio.h>
        int main(void) {
          int n = getchar() - '0';
          n = n - 1;
          printf("%d\\n", 6 / n);
        }
        """})
    assert changes(judge, "sum.c")[0][0] == 4


def test_an_edit_that_breaks_a_passing_test_is_not_named(judge):
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "1", out: "7"}, {in: "2", out: "8"}]',
                 "sum.c": '#include <stdio.h>\nint main(void) { printf("%d\\n", 7); }\n'})
    assert changes(judge, "sum.c") == []


def test_calls_are_mended_too_and_a_partial_mend_says_so(judge):
    need("python3")
    calls = 'tests: [{call: "big(9)", returns: "True"}, {call: "big(5)", returns: "True"}%s]'
    judge.write({"problems/sum/problem.yaml": calls % "", "big.py": "def big(n):\n    return n > 5\n"})
    assert changes(judge, "big.py", edits=2) == [(2, "One small change at this line makes both visible tests pass.")]
    judge.write({"problems/sum/right.py": "def big(n):\n    return 7 if n == 17 else n % 2 == 1\n",
                 "big.py": "def big(n):\n    return n % 2 == 0\n",
                 "problems/sum/problem.yaml": "reference: right.py\n" + calls % ', {call: "big(17)"}'})
    [(line, text)] = changes(judge, "big.py", edits=2)
    assert line == 2 and "1 would still fail" in text


def test_verify_names_an_uncaught_fault_and_the_test_that_catches_it(judge):
    problem = """
        reference: fee.c
        stress: {generate: "age.c {size} {seed}", size: [16, 20]}
        tests: [{in: "10"}, {in: "30", hidden: true}%s]
        """
    judge.write({
        "problems/fee/problem.yaml": problem % "",
        "problems/fee/age.c": "#include <stdio.h>\nint main(int n, char **words) { puts(words[1]); }\n",
        "problems/fee/fee.c": """
            #include <stdio.h>
            int main(void) {
              int age;
              scanf("%d", &age);
              puts(age < 18 ? "free" : "full");
            }
            """})
    assert "mutants" not in judge.json("verify", exit=0)["problems"][0]
    mutants = judge.json("verify", "--mutate", exit=0)["problems"][0]["mutants"]
    survivors = mutants["survivors"]
    assert 0 < mutants["caught"] == mutants["total"] - len(survivors)
    assert [(one["file"], one["line"]) for one in survivors] == [("fee.c", 5)] * 3
    assert 'puts(age <= 18 ? "free"' in survivors[0]["change"] and survivors[0]["generate"].startswith("age.c 18 ")

    more = "".join(f', {{generate: "{command}"}}' for command in sorted({one["generate"] for one in survivors}))
    judge.write({"problems/fee/problem.yaml": problem % more})
    total = mutants["total"]
    assert f"the tests catch {total} of {total} edited copies" in judge("verify", "--mutate", exit=0).stdout
