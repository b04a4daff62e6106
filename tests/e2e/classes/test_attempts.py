"""Which of a student's attempts counts."""

import pytest

from classroom import by_id, ignored, lasting, note_kinds, notes, scores

RIGHT = "print(sum(map(int, input().split())))\n"
HALF = "print(4)\n"
COURSE = "time_zone: UTC\ndeadline: 2026-03-01 23:59\nlate: {penalty: 10%, per: 1d, cutoff: 2d}\n"
SUM = 'tests: [{in: "2 2", out: "4"}, {in: "1 2", out: "3"}]\n'
# Each student's attempts, as the day in March and the program.
CLASS = {"1": [(1, RIGHT), (6, RIGHT + "# tidied\n")], "2": [(1, HALF), (2, RIGHT)], "3": [(2, RIGHT), (3, HALF)],
         "4": [(1, RIGHT), (1, HALF)]}


def download(lms):
    files, metadata = {}, ""
    for id, attempts in CLASS.items():
        for hour, (day, source) in enumerate(attempts, 1):
            folder = f"submission_{id}{hour}"
            metadata += (f"{folder}:\n  :submitters:\n  - :sid: '{id}'\n"
                         f"  :created_at: 2026-03-0{day} 0{hour}:00:00 Z\n")
            files[{"blackboard": f"Lab 1_{id}_attempt_2026-03-0{day}-0{hour}-00-00_sum.py",
                   "brightspace": f"{id}-5 - A B{id} - Mar {day}, 2026 {hour}00 AM/sum.py",
                   "gradescope": f"{folder}/sum.py"}[lms]] = source
    if lms == "gradescope":
        files["submission_metadata.yml"] = metadata
    return {f"subs/{name}": text for name, text in files.items()}


@pytest.mark.parametrize("lms", ["blackboard", "brightspace", "gradescope"])
def test_the_policy_chooses_the_attempt(judge, lms):
    judge.write({"problems/sum/problem.yaml": SUM, **download(lms)})
    for key, expected, unread in [("", [100, 90, 90, 50], 1), ("attempt: last", [0, 90, 40, 50], 4),
                                  ("attempt: best", [100, 90, 90, 100], 0)]:
        judge.write({"problems/course.yaml": COURSE + key})
        result = judge.json("grade", "subs", exit=0)
        assert (result["layout"], scores(result)) == (lms, dict(zip(CLASS, expected))), key
        assert list(ignored(result, "kind").values()).count("earlier-attempt") == unread
        assert not any(map(note_kinds, result["students"]))


def test_the_attempt_that_counts_brings_its_own_time_and_files_also_through_shards(judge):
    judge.write({"problems/sum/problem.yaml": SUM, "problems/course.yaml": COURSE, **download("blackboard"),
                 "roster.csv": "id,name\n1,Ann Ash\n"})
    grade = ("grade", "subs", "--roster", "roster.csv")
    whole = judge.json(*grade, "--out", "out", "--sources", exit=0)
    ann = by_id(whole)["1"]
    assert (ann["name"], ann["late"], ann["handed_in"]) == ("Ann Ash", False, "2026-03-01T01:00:00+00:00")
    assert "The attempt of 2026-03-01 01:00 (UTC) counts" in notes(ann, flag=False)
    assert (judge.folder / "out/sources/sum/1/sum.py").read_text() == RIGHT
    assert note_kinds(by_id(whole)["3"]) == ["not-in-roster"]
    for shard in (1, 2):
        judge(*grade, "--shard", f"{shard}/2", "--out", f"shard{shard}", exit=0)
    assert lasting(judge.json("merge", "shard1", "shard2"))["students"] == lasting(whole)["students"]


def test_an_assignment_inherits_the_key_or_has_its_own(judge):
    judge.write({"problems/sum/problem.yaml": SUM, **download("blackboard"), "problems/course.yaml":
                 "attempt: best\nassignments: {a: {problems: sum}, b: {problems: sum, attempt: last}}"})
    assert [scores(judge.json("grade", "subs", "--assignment", name))["4"] for name in "ab"] == [100, 50]
    judge.write({"problems/course.yaml": "attempt: first"})
    assert "best" in judge("grade", "subs", exit=2).stderr


def test_work_in_another_attempt_is_not_lost_in_silence(judge):
    def name(id, day, hour, file):
        return f"subs/Lab 1_{id}_attempt_2026-03-0{day}-0{hour}-00-00_{file}"

    judge.write({"problems/sum/problem.yaml": SUM, "problems/add/problem.yaml": SUM, "problems/course.yaml": COURSE,
                 name("split", 1, 1, "sum.py"): RIGHT, name("split", 1, 2, "add.py"): RIGHT,
                 name("misnamed", 1, 1, "q1.py"): RIGHT, name("misnamed", 2, 1, "sum.py"): RIGHT})
    students = by_id(judge.json("grade", "subs", exit=0))
    assert (students["split"]["score"], note_kinds(students["split"])) == (100, ["only-in-other-attempt"])
    assert students["misnamed"]["score"] is None and set(note_kinds(students["misnamed"])) == {"other-attempt-held"}
    assignment = name("misnamed", 1, 1, "q1.py=sum").removeprefix("subs/")
    assert scores(judge.json("grade", "subs", "--assign", assignment))["misnamed"] == 100
