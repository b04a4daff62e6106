"""Test runners that report in TAP or JUnit XML."""

import pytest

from autograder import Autograder
from classroom import grade_zip, lasting, scores, verdicts_by_test
from harness import need, succeeds, thorough
from messages import Containing, Message, causes, judge_error

# A hand-in is a script that the runner calls once for each case.
RUNNER = """
    echo 1..4
    for word in one two three; do
      if [ "$(sh echo.sh $word)" = $word ]; then echo "ok - $word"; else echo "not ok - $word"; echo "# lost $word"; fi
    done
    echo "ok - later # SKIP not yet"
    """
ECHO = 'echo "$1"\n'
TAP = {"problems/p/run.sh": RUNNER, "problems/p/right/echo.sh": ECHO, "problems/p/problem.yaml": """
    reference: right
    limits: {time: 300ms}
    tests: [{suite: sh run.sh, extra_files: run.sh, cases: {one: {points: 50, hint: Echo it.}}}]
    """}
NO_TWO = '[ "$1" = two ] || echo "$1"\n'

# Here a hand-in writes the report itself, and so stands for any runner.
XML = {"problems/p/problem.yaml": "reference: right\ntests: [{suite: sh write.sh, name: s, report: out/*.xml}]"}


def xml(*cases):
    return "<testsuite>" + "".join(f'<testcase classname="C" name="{name}">{inner}</testcase>'
                                   for name, inner in cases) + "</testsuite>"


def writing(**reports):
    return "mkdir -p out\n" + "".join(f"echo '{text}' > out/{name}.xml\n" for name, text in reports.items())


def results(graded):
    return {student["id"]: student["results"][0] for student in graded["students"]}


def test_each_case_is_a_test_and_those_before_a_crash_count(judge):
    judge.write(TAP)
    graded = grade_zip(judge, {
        "right/echo.sh": ECHO, "wrong/echo.sh": NO_TWO, "empty/echo.sh": "",
        "loops/echo.sh": 'while [ "$1" = two ]; do :; done\n' + ECHO,
        "kills/echo.sh": '[ "$1" = three ] && kill -SEGV 0\n' + ECHO})
    assert scores(graded) == {"right": 100, "wrong": 75, "empty": 0, "loops": 50, "kills": 75}
    by_student = results(graded)
    assert verdicts_by_test(by_student["wrong"]) == {"run/one": "AC", "run/two": "WA", "run/three": "AC"}
    assert causes(by_student["wrong"]) == [Message("failed-case", report="lost two")]
    assert by_student["empty"]["hint"] == "Echo it."
    assert list(verdicts_by_test(by_student["loops"]).values()) == ["AC", "TLE", "TLE"]
    assert list(verdicts_by_test(by_student["kills"]).values()) == ["AC", "AC", "RE"]


def test_a_suite_runs_once_for_a_hand_in_and_once_for_the_reference(cold_judge):
    # Without isolation, the runner can leave a line in the test's own folder each time that it starts.
    judge, log = cold_judge, cold_judge.folder / "starts"
    judge.write({**TAP, "problems/p/run.sh": f"echo >> {log}\n{RUNNER}", "a/echo.sh": ECHO + "# a"})
    assert judge.json("run", "a", "--isolation", "none", "--jobs", 2, exit=0)["score"] == 100
    assert log.read_text() == "\n" * 2


def test_printing_ok_hides_no_failure(judge):
    judge.write({"problems/p/right/a.sh": "echo ok 1 - a; echo ok 2 - b; echo ok 3 - b",
                 "problems/p/problem.yaml": "reference: right\nmax_score: 3\ntests: [{suite: sh a.sh}]",
                 "work/a.sh": "echo ok - a; echo not ok 1 - a; echo ok - a; echo ok 2 - b; echo ok 3 - b '# SKIP'"})
    assert list(verdicts_by_test(judge.json("run", "work", exit=1)).values()) == ["WA", "AC", "WA"]


def test_reports_in_xml(judge):
    right = {"a": xml(("x", ""), ("y", "")), "b": xml(("z", ""))}
    judge.write({**XML, "problems/p/right/write.sh": writing(**right)})
    graded = results(grade_zip(judge, {
        "fails/write.sh": writing(a=xml(("x", '<failure message="2 &lt; 3"/>'), ("y", "<error>Boom</error>")),
                                  b=xml(("z", "<skipped/>"), ("extra", ""))),
        "malformed/write.sh": writing(a=right["a"][:-9], b=right["b"]),
        "slow/write.sh": writing(a=right["a"]) + "yes",
        "forged/write.sh": "true", "forged/out/a.xml": right["a"],
        "huge/write.sh": writing(**right) + "head -c 17000000 /dev/zero > out/c.xml",
        "many/write.sh": writing(**right) + "seq -f 'ok %g' 5000 > out/c.xml"}))
    assert {name: " ".join(verdicts_by_test(result).values()) for name, result in graded.items()} == {
        "fails": "WA RE WA", "malformed": "WA WA AC", "slow": "AC AC OLE", "forged": "WA WA WA", "huge": "WA WA WA",
        "many": "WA WA WA"}
    assert [causes(test) for test in graded["fails"]["tests"]] == [
        [Message("failed-case", report="2 < 3")], [Message("case-raised", error="Boom")], [Message("skipped-case")]]
    for name, fault in ("malformed", "out/a.xml"), ("forged", "no report"), ("huge", "16 MiB"), ("many", "5000 cases"):
        assert causes(graded[name]) == [Message("unusable-report", fault=Containing(fault))]


@pytest.mark.parametrize("script, fault", [
    ("", "wrote no report"), (writing(a=""), "reported no case"), (writing(a="<testsuite><a>"), "malformed XML"),
    (writing(a=xml(("x", "<failure>sesame</failure>"))), "disagrees")])
def test_a_bad_report_on_the_reference_is_a_judge_error_with_the_runners_output(judge, script, fault):
    judge.write({**XML, "problems/p/right/write.sh": script + "echo sesame >&2", "work/write.sh": ""})
    assert causes(judge.json("run", "work", exit=3)) == [judge_error(fault, "sesame")]


def test_a_hidden_case_needs_a_suite_of_its_own(judge):
    mixed = TAP["problems/p/problem.yaml"].replace("points: 50", "hidden: true")
    judge.write({**TAP, "problems/p/problem.yaml": mixed})
    assert "a hidden case needs a suite of its own" in judge("verify", exit=2).stderr


HIDDEN = {**TAP, "problems/p/tests/run.sh": RUNNER,
          "problems/p/tests/more.sh":
              '[ "$(sh echo.sh sesame)" = sesame ] || printf "not "; echo ok 1 - more; echo "# sesame"',
          "problems/p/problem.yaml": """
            reference: right
            tests:
              - {suite: sh tests/run.sh, extra_files: tests, points: 60}
              - {suite: sh tests/more.sh, extra_files: tests, hidden: true}
            """}


def test_a_kit_holds_the_visible_suite_once_and_nothing_of_the_hidden(judge):
    judge.write({**HIDDEN, "work/echo.sh": "cat tests/* >&2; [ $1 = one ] && echo one"})
    judge("verify", exit=0)
    judge("pack", "--out", "kit", exit=0)
    files = [path for path in (judge.folder / "kit").rglob("*") if path.is_file()]
    assert [path.name for path in files if path.suffix == ".sh"] == ["run.sh"]
    assert not any(b"sesame" in path.read_bytes() for path in files)
    in_course = judge("run", "work", "--format", "json", exit=1).stdout
    assert "lost two" in in_course and "sesame" not in in_course
    assert verdicts_by_test(judge.json("run", "work", "--problems", "kit/problems", exit=1)) == {
        "run/one": "AC", "run/two": "WA", "run/three": "WA"}


def test_regrading_and_shards(cold_judge):
    judge = cold_judge
    judge.write({**TAP, "class/a/echo.sh": ECHO, "class/b/echo.sh": NO_TWO})
    whole = judge.json("grade", "class", exit=0)
    for shard in 1, 2:
        judge("grade", "class", "--shard", f"{shard}/2", "--out", f"s{shard}", exit=0)
    assert lasting(judge.json("merge", "s1", "s2", exit=0)) == lasting(whole)
    judge.write({"problems/p/run.sh": RUNNER.replace("two ", "")})
    assert scores(judge.json("grade", "class", exit=0)) == {"a": 100, "b": 100}


@thorough
def test_the_autograder_runs_suites(judge, open_folder):
    judge.write(HIDDEN)
    judge("pack", "--gradescope", "--out", "out", exit=0)
    autograder = Autograder(open_folder, judge.folder / "out/p-autograder.zip")
    assert "tools=( sh )" in (open_folder / "source/settings.sh").read_text()
    assert autograder.script("source/setup.sh").returncode == 0
    assert autograder.grade({"echo.sh": NO_TWO})["score"] == 80


RUNNERS = {
    "pytest": ("pytest-3 -q --junitxml=r.xml, report: r.xml", "test_twice.py", """
        import pytest
        from twice import twice
        @pytest.mark.parametrize("n", [0, 3])
        def test_twice(n): assert twice(n) == n + n
        """, "twice.py", "def twice(n): return n * {}"),
    "node": ("node --test twice.test.js", "twice.test.js", """
        const {describe, it} = require("node:test"), assert = require("assert"), twice = require("./twice.js");
        describe("twice", () => { for (const n of [0, 3]) it(`of ${n}`, () => assert.strictEqual(twice(n), n + n)); });
        """, "twice.js", "module.exports = n => n * {};"),
    "bats": ("bats --tap twice.bats", "twice.bats", """
        @test "of 0" { [ "$(sh twice.sh 0)" = 0 ]; }
        @test "of 3" { [ "$(sh twice.sh 3)" = 6 ]; }
        """, "twice.sh", "echo $(($1 * {}))"),
}


@thorough
@pytest.mark.parametrize("runner", RUNNERS)
def test_real_runners(judge, runner):
    keys, tests, text, name, source = RUNNERS[runner]
    need(keys.split()[0])
    # A newer Node.js prints TAP only when it is asked to.
    if runner == "node" and succeeds("node", "--test-reporter=tap", "-e", "0"):
        keys = keys.replace("--test", "--test --test-reporter=tap")
    judge.write({f"problems/p/{tests}": text, f"problems/p/right/{name}": source.format(2),
                 "problems/p/problem.yaml": f"reference: right\ntests: [{{suite: {keys}, extra_files: {tests}}}]"})
    graded = grade_zip(judge, {f"a/{name}": source.format(2), f"b/{name}": source.format(3), f"c/{name}": "("})
    assert scores(graded) == {"a": 100, "b": 50, "c": 0}
    assert any(word in results(graded)["b"]["message"] for word in ("9", "twice.sh 3"))
