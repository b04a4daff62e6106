"""Interactors and partial scores, in both protocols."""

import pytest

from messages import Containing, Message, causes, judge_error

# Both say `more`, `less` or `yes` to at most seven guesses of the number in the input.
GAME = """
    #include <stdio.h>
    const char* play(const char* input) {
      int secret, guess;
      if (fscanf(fopen(input, "r"), "%d", &secret) != 1) __builtin_trap();
      for (int turn = 0; turn < 7; ++turn) {
        if (scanf("%d", &guess) != 1) return "no guess came";
        if (guess < 1 || guess > 100) return "that guess is out of range";
        puts(guess < secret ? "more" : guess > secret ? "less" : "yes");
        fflush(stdout);
        if (guess == secret) return 0;
      }
      return "too many guesses";
    }
    """
INTERACTORS = {
    "testlib": GAME + """
    int main(int argc, char** argv) {
      const char* fault = play(argv[1]);
      fprintf(stderr, "%s%s\\n", fault ? "wrong answer " : "ok", fault ? fault : "");
      return fault != 0;
    }
    """,
    "kattis": GAME + """
    int main(int argc, char** argv) {
      const char* fault = play(argv[1]);
      char path[999];
      snprintf(path, sizeof path, "%steammessage.txt", argv[3]);
      if (fault) fputs(fault, fopen(path, "w"));
      return fault ? 43 : 42;
    }
    """,
}
SEARCH = """
    #include <stdio.h>
    int main(void) {
      char reply[9] = "";
      for (int low = 1, high = 100; reply[0] != 'y';) {
        int guess = (low + high) / 2;
        printf("%d\\n", guess);
        fflush(stdout);
        if (scanf("%8s", reply) != 1) return 1;
        if (reply[0] == 'm') low = guess + 1; else high = guess - 1;
      }
      return 0;
    }
    """


def write_game(judge, protocol, secret=37):
    judge.write({"p/problem.yaml": f"""
        limits: {{time: 300ms}}
        reference: search.c
        interactor: {{program: talk.c, protocol: {protocol}}}
        tests: [in: {secret}]
        """, "p/talk.c": INTERACTORS[protocol], "p/search.c": SEARCH})


def rejection(words):
    return Message("checker-message", message=Containing(words))


@pytest.mark.parametrize("protocol", INTERACTORS)
@pytest.mark.parametrize("old, new, verdict, expected", [
    pytest.param("", "", "AC", [], id="right"),
    pytest.param("(low + high) / 2", "0", "WA", [rejection("out of range")], id="a wrong guess, then a read"),
    pytest.param("(low + high) / 2", "low", "WA", [rejection("too many guesses")], id="too many guesses"),
    pytest.param("reply[0] != 'y'", "!reply[0]", "WA", [rejection("no guess came")], id="an early exit"),
    pytest.param("fflush(stdout);", "", "TLE",
                 [Message("idle", "was idle, waiting for the interactor; flush the output after every line")],
                 id="no flush"),
    pytest.param("fflush(stdout);", "__builtin_trap();", "RE", [Message("illegal-instruction")], id="a crash"),
    pytest.param("return 0;", "return 5;", "RE", [Message("exit-code", code="5")], id="right, then an exit code"),
    pytest.param("return 0;", "for (;;) {}", "TLE", [Message("time-limit", limit="300 ms")], id="right, then a loop"),
])
def test_interactive_verdicts(judge, protocol, old, new, verdict, expected):
    write_game(judge, protocol)
    judge.write({"guess.c": SEARCH.replace(old, new)})
    result = judge.json("run", "guess.c", "-p", "p", exit=int(verdict != "AC"))
    assert result["verdict"] == verdict
    assert causes(result) == expected


def test_no_report_claims_that_an_interactive_program_printed_nothing(judge):
    write_game(judge, "kattis")
    judge.write({"class/student-01.c": SEARCH.replace("(low + high) / 2", "0")})
    report = judge("grade", "class", "-p", "p", "--format", "junit", "--out", "out").stdout
    page = (judge.folder / "out/feedback/student-01.html").read_text()
    assert "Input" in report and "(nothing)" not in report
    assert "Input" in page and "The program printed" not in page


@pytest.mark.parametrize("protocol", INTERACTORS)
def test_an_interactor_that_crashes_is_a_judge_error(judge, protocol):
    write_game(judge, protocol, secret="none")
    result = judge.json("run", "p/search.c", "-p", "p", exit=3)
    assert (result["verdict"], result["score"]) == ("JE", None)
    assert causes(result) == [judge_error("talk.c")]


@pytest.mark.parametrize("protocol", INTERACTORS)
def test_an_interactive_problem_verifies(judge, protocol):
    write_game(judge, protocol)
    assert "rejects empty and garbage output" in judge("verify", "p", exit=0).stdout


@pytest.mark.parametrize("answer, verdict", [(50, "AC"), (51, "WA")])
def test_a_checker_judges_what_a_testlib_interactor_wrote(judge, answer, verdict):
    judge.write({"p/problem.yaml": f"interactor: log.sh\ncompare: {{checker: same.sh}}\n"
                                   f"tests: [{{in: 0, out: {answer}}}]\n",
                 "p/log.sh": '#!/bin/sh\nread guess\necho yes\necho "$guess" > "$2"\n',
                 "p/same.sh": '#!/bin/sh\nread got < "$2"\nread want < "$3"\n[ "$got" = "$want" ] || exit 1\n',
                 "guess.c": SEARCH})
    assert judge.json("run", "guess.c", "-p", "p")["verdict"] == verdict


@pytest.mark.parametrize("protocol, script, verdict, score", [
    ("testlib", "echo 'points 12.5 not bad' >&2; exit 7", "WA", 12.5),
    ("testlib", "echo 'points 40' >&2; exit 7", "AC", 40),
    ("testlib", "echo 'points 100' >&2; exit 7", "JE", None),
    ("testlib", "echo 'partially correct (3) some' >&2; exit 3", "WA", 1.2),
    ("testlib", "echo 'partially correct (0) none' >&2; exit 0", "WA", 0),
    ("testlib", "echo 'wrong output format' >&2; exit 2", "WA", 0),
    ("testlib", "echo 'FAIL bad answer file' >&2; exit 3", "JE", None),
    ("kattis", 'echo 15 > "$3score.txt"; exit 42', "AC", 15),
    ("kattis", 'echo 0.25 > "$3score_multiplier.txt"; exit 42', "AC", 10),
    ("kattis", 'echo lots > "$3score.txt"; exit 42', "JE", None),
    ("kattis", "exit 43", "WA", 0),
    ("kattis", "exit 0", "JE", None),
])
def test_what_a_checker_says_becomes_a_score(judge, protocol, script, verdict, score):
    judge.write({"p/problem.yaml": f"compare: {{checker: check.sh, protocol: {protocol}}}\n"
                                   "tests: [{in: 1, out: 1, points: 40}]\n",
                 "p/check.sh": f"#!/bin/sh\n{script}\n", "quiet.c": "int main(void) {}"})
    result = judge.json("run", "quiet.c", "-p", "p")
    assert (result["verdict"], result["score"], result["max_score"]) == (verdict, score, 40)


def test_an_award_short_of_the_points_fails_however_the_test_is_run(judge):
    judge.write({"p/problem.yaml": "reference: right.sh\ncompare: {checker: check.sh}\ntests: [{in: 1, points: 40}]\n"
                                   "stress: {generate: 'right.sh {size} {seed}', size: [1, 3]}\n",
                 "p/check.sh": '#!/bin/sh\nread got < "$2"\necho "points $got" >&2\nexit 7\n',
                 "p/right.sh": "#!/bin/sh\necho 40\n", "own.in": "1\n",
                 "half.c": 'int puts(const char*); int main(void) { puts("20"); }',
                 "full.c": 'int puts(const char*); int main(void) { puts("40"); }'})
    alone = judge.json("run", "half.c", "-p", "p", "--test", "01", exit=1)
    assert (alone["verdict"], alone["score"], alone["groups"][0]["max_score"]) == ("WA", 0, 0)
    assert "20 points from the checker" in judge("run", "half.c", "-p", "p", "--input", "own.in").stdout
    found = judge.json("stress", "half.c", "-p", "p", "--tries", 3, exit=1)
    assert (found["verdict"], found["expected"], found["output"]) == ("WA", "40\n", "20\n")
    judge("stress", "full.c", "-p", "p", "--tries", 3, exit=0)


def test_a_program_that_talked_is_not_said_to_have_printed_nothing(judge):
    write_game(judge, "testlib")
    judge.write({"guess.c": SEARCH.replace("(low + high) / 2", "low")})
    text = judge("run", "guess.c", "-p", "p", "--no-diagnosis", exit=1).stdout
    assert "too many guesses" in text and "(nothing)" not in text
