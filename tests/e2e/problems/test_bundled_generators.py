"""The generators and validators of the bundled problems, run on their own."""

import hashlib
import subprocess

import pytest

from harness import BUILD


def run(problem, program, arguments="", text=""):
    return subprocess.run([BUILD / "problems" / problem / program, *arguments.split()], input=text.encode(),
                          capture_output=True, timeout=120)


def generate(problem, arguments):
    done = run(problem, "generate", arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def counts_of(queries):
    lines = run("clever-students", "main", text=queries).stdout.splitlines()
    return [int(line) for line in lines if b" " not in line]


COMMANDS = {
    "cryptarithm": ["random 1", "random 26", "singular 2", "singular 26", "top-carry 3", "top-carry 26", "easy 17",
                    "hard 20", "mixed 1", "mixed 9"],
    "clever-students": ["solvable 20 2", "solvable 5 29999", "late 5 1000", "empty 20 1", "empty 3 29999",
                        "mixed 20 5000"],
    "twenty-four": ["all 1820", "solvable 5", "unsolvable 5", "fractions 16", "repeats 5", "many 5", "tens 5",
                    "mixed 200"],
}

# A change here changes every course's tests.
DIGESTS = {"cryptarithm": "80dd2d6f4b1db73a", "clever-students": "970df28252ec5caa", "twenty-four": "41604ea48f7494d2"}


@pytest.mark.parametrize("problem", COMMANDS)
def test_a_seed_gives_valid_tests_and_the_same_bytes_everywhere(problem):
    tests = [generate(problem, f"{command} 2147483647") for command in COMMANDS[problem]]
    for test in tests:
        assert run(problem, "validate", text=test).returncode == 0, test
    assert hashlib.sha256("".join(tests).encode()).hexdigest()[:16] == DIGESTS[problem]


def test_queries_are_of_their_kind():
    assert counts_of(generate("clever-students", "empty 20 50 1")) == [0] * 20
    assert min(counts_of(generate("clever-students", "solvable 20 50 1"))) > 0
    late = generate("clever-students", "late 20 2000 1")
    assert min(counts_of(late)) > 0
    assert min(int(line.split()[0]) for line in late.splitlines()[:-1]) >= 300


@pytest.mark.parametrize("kind", ["all", "mixed"])
def test_no_hand_is_dealt_twice(kind):
    hands = generate("twenty-four", f"{kind} 1820 1").splitlines()[1:]
    assert len({tuple(sorted(hand.split())) for hand in hands}) == 1820


@pytest.mark.parametrize("problem, arguments, message", [
    ("cryptarithm", "singular 1 1", "only for N from 2 to 26"),
    ("cryptarithm", "top-carry 2 1", "only for N from 3 to 26"),
    ("cryptarithm", "hard 12 1", "only for N from 13 to 26"),
    ("cryptarithm", "random 27 1", "N must be a whole number from 1 to 26"),
    ("cryptarithm", "odd 5 1", "MODE is"),
    ("cryptarithm", "", "usage"),
    ("clever-students", "solvable 1 1 1", "at least 2"),
    ("clever-students", "late 1 999 1", "at least 1000"),
    ("twenty-four", "fractions 17 1", "only 16 hands"),
    ("twenty-four", "all 1 x", "SEED must be"),
])
def test_a_generator_refuses_what_it_cannot_make(problem, arguments, message):
    done = run(problem, "generate", arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    assert message in done.stderr.decode()


@pytest.mark.parametrize("problem, text, message", [
    ("cryptarithm", "", "line 1: the input ends too early"),
    ("cryptarithm", "01\nA\nA\nA\n", "line 1: N must be"),
    ("cryptarithm", "2\nAB\nBC\nAA\n", "line 3: expected 2 letters from A to B"),
    ("cryptarithm", "2\nAB\nB\nAA\n", "line 3: expected 2 letters"),
    ("cryptarithm", "2\nAA\nAA\nAA\n", "not every letter occurs"),
    ("cryptarithm", "2\nAB\nAB\nAB\n", "no solution"),
    ("cryptarithm", "3\nAAA\nBAC\nBAC\n", "more than one solution"),
    ("cryptarithm", "1\nA\nA\nA\n\n", "line 5: expected the end"),
    ("clever-students", "-1 -1\n", "at least one query"),
    ("clever-students", "1 2\n", "line 2: the input ends too early"),
    ("clever-students", "1 2\n" * 21 + "-1 -1\n", "line 21: expected '-1 -1'"),
    ("clever-students", "500 2\n-1 -1\n", "N must be a whole number from 1 to 499"),
    ("clever-students", "1 30000\n-1 -1\n", "M must be a whole number from 1 to 29999"),
    ("clever-students", "1  2\n-1 -1\n", "one space apart"),
    ("twenty-four", "0\n", "T must be"),
    ("twenty-four", "2\nA 2 3 4\n", "line 3: the input ends too early"),
    ("twenty-four", "1\n1 2 3 4\n", "'1' is not one of"),
    ("twenty-four", "1\nA 2 3 4 \n", "one space apart"),
    ("twenty-four", "1\r\nA 2 3 4\r\n", "unexpected byte 13"),
])
def test_a_validator_names_what_is_wrong(problem, text, message):
    done = run(problem, "validate", text=text)
    assert done.returncode == 1
    assert message in done.stderr.decode()
