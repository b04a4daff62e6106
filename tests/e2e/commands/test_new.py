"""`judge new` starts a problem that works, and the schemas that it writes agree with the loader."""

import json
import re

import pytest

from harness import Judge, ROOT, SUM_C, need, need_module, thorough

jsonschema = need_module("jsonschema")
yaml = need_module("yaml")

FILES = {"problem": "problems/p/problem.yaml", "course": "problems/course.yaml"}
ONE_TEST = [{"in": "1", "out": "1"}]


@pytest.fixture(scope="module")
def schemas(tmp_path_factory, shared_cache):
    """The schemas as `judge new` writes them."""
    judge = Judge(tmp_path_factory.mktemp("schemas"), shared_cache)
    judge("new", "lab", exit=0)
    return {name: json.loads((judge.folder / f"problems/.schemas/{name}.schema.json").read_text()) for name in FILES}


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_a_new_problem_in_an_empty_folder_verifies(judge, language):
    need({"cpp": "g++", "python": "python3"}[language])
    assert "judge verify add-up" in judge("new", "add-up", "--language", language, exit=0).stdout
    checks = judge.json("verify", exit=0)["problems"][0]["checks"]
    assert [check for check in checks if check["status"] != "passed"] == []
    assert judge.json("run", "reference/add-up", exit=0)["score"] == 100
    for path in judge.folder.glob("problems/**/*.yaml"):
        schema = path.parent / re.search(r"\$schema=(.*)", path.read_text())[1]
        jsonschema.validate(yaml.safe_load(path.read_text()), json.loads(schema.read_text()))


MISTAKES = {"tool": ("cannot open", "no file"), "dialogue": ("side <= 0", "side == 0"), "call": ("abs(", "("),
            "unit": ("400", "100"), "project": ("round < 2", "round < 1"), "command": ("sort -u", "sort"),
            "suite": ("400", "100")}
LANGUAGES = {"project": ["cpp"], "command": ["cpp"], "suite": ["cpp"]}


@thorough
@pytest.mark.parametrize("kind, language", [(kind, language) for kind in MISTAKES
                                            for language in LANGUAGES.get(kind, ["cpp", "python"])])
def test_each_kind_of_starter_verifies_and_catches_a_mistake(judge, schemas, kind, language):
    judge("new", "lab", "--kind", kind, "--language", language, exit=0)
    checks = judge.json("verify", exit=0)["problems"][0]["checks"]
    assert {check["name"] for check in checks if check["status"] != "passed"} <= {"inputs"}
    written = (judge.folder / "problems/lab/problem.yaml").read_text()
    jsonschema.validate(yaml.safe_load(written), schemas["problem"])
    assert judge.json("run", "reference/lab", exit=0)["score"] == 100

    right, wrong = MISTAKES[kind]
    for path in judge.folder.glob("reference/lab/*"):
        judge.write({f"lab/{path.name}": path.read_text().replace("std::abs", "abs").replace(right, wrong)})
    assert 0 < judge.json("run", "lab", "--no-diagnosis", exit=1)["score"] < 100

    shown = written.split("../../reference/lab\n")[1].replace("python", "cpp").replace(".py,", ".cpp,").lstrip()
    assert any(shown in page.read_text() for page in (ROOT / "docs/reference").glob("*.md"))


def test_new_replaces_nothing(judge):
    mine = {"problems/course.yaml": "time_factor: 2\n", "reference/taken/mine.c": "int x;\n"}
    judge.write(mine)
    assert "reference/taken already exists" in judge("new", "taken", exit=2).stderr
    assert not (judge.folder / "problems/taken").exists()
    judge("new", "free", cwd=judge.folder / "reference", exit=0)
    assert "problems/free already exists" in judge("new", "free", exit=2).stderr
    assert {name: (judge.folder / name).read_text() for name in mine} == mine


@pytest.mark.parametrize("name", ["../up", "a b", "", "."])
def test_new_refuses_an_id_that_is_no_plain_name(judge, name):
    assert "cannot be a problem's id" in judge("new", name, exit=2).stderr
    assert list(judge.folder.iterdir()) == []


def test_the_bundled_files_fit_the_schemas(schemas):
    paths = list(ROOT.glob("problems/**/*.yaml"))
    assert len(paths) >= 3
    for path in paths:
        jsonschema.validate(yaml.safe_load(path.read_text()), schemas[path.stem])


def load(judge, kind, document):
    judge.write({FILES["problem"]: json.dumps({"tests": ONE_TEST}), "problems/p/a.c": SUM_C,
                 "problems/p/v.sh": "#!/bin/sh\n", "problems/p/1.in": "1\n", "problems/p/1.ans": "1\n"})
    judge.write({FILES[kind]: json.dumps({"tests": ONE_TEST, **document} if kind == "problem" else document)})
    return judge("generate", "--out", "out")


def schema_part(part, path):
    for step in path.split():
        part = part[int(step) if step.isdigit() else step]
    return part


UNKNOWN = {"zzzzzzzz": 1}


@pytest.mark.parametrize("kind, path, document, hinted", [
    ("problem", "", UNKNOWN, set()),
    ("problem", "properties limits", {"limits": UNKNOWN}, set()),
    ("problem", "properties io", {"io": UNKNOWN}, set()),
    ("problem", "properties stress", {"stress": UNKNOWN}, set()),
    ("problem", "definitions compare anyOf 1", {"compare": UNKNOWN}, {"checker"}),
    ("problem", "definitions compare anyOf 2", {"compare": {"checker": "a.c", **UNKNOWN}}, set()),
    ("problem", "definitions interactor anyOf 1", {"interactor": UNKNOWN}, set()),
    ("problem", "definitions test", {"tests": [UNKNOWN]}, {"group"}),
    ("problem", "definitions group", {"tests": [{"group": "g", **UNKNOWN}]}, set()),
    ("course", "", UNKNOWN, set()),
    ("course", "properties late", {"late": UNKNOWN}, set()),
    ("course", "definitions language", {"languages": {"c": UNKNOWN}}, set()),
])
def test_schema_and_loader_know_the_same_keys(judge, schemas, kind, path, document, hinted):
    """`hinted` are keys of a sibling form, which the loader suggests too."""
    listed = load(judge, kind, document).stderr.split("use one of: ")[1].strip().split(", ")
    assert set(listed) - hinted == set(schema_part(schemas[kind], path)["properties"])


@pytest.mark.parametrize("kind, text, valid", [
    ("problem", "{schema: 1, name: A, seed: 7, max_score: 10, practice: true}", True),
    ("problem", "{validator: v.sh, validators: [v.sh]}", True),
    ("problem", "{limits: {time: 1.5s, memory: 64MB, output: 1 kib}, io: {input: a.in, output: a.out}}", True),
    ("problem", "{compare: {float: 0.001, ignore_case: true}, provided: {c: [a.c]}, programs: {x: [a.c]}}", True),
    ("problem", "{compare: {checker: a.c, protocol: kattis, passes: 2}, provided: a.c}", True),
    ("problem", "{interactor: {program: a.c}, stress: {generate: 'a.c {size}', size: [1, 5]}}", True),
    ("problem", "tests: [{group: g, score: all, points: 5, hidden: true, tests: [files: '*.in']}]", True),
    ("problem", "tests: [{files: [1.in], verbatim: true}]", True),
    ("problem", "tests: [{in: 7, out: 7, name: 1, compare: exact, arguments: [a], extra_files: a.c}]", True),
    ("problem", "schema: 2", False),
    ("problem", "limits: {time: 1}", False),
    ("problem", "limits: {memory: 256M}", False),
    ("problem", "compare: float", False),
    ("problem", "compare: {float: 0.1, checker: a.c}", False),
    ("problem", "compare: {checker: a.c, passes: 2}", False),
    ("problem", "interactor: {protocol: kattis}", False),
    ("problem", "io: {input: a/b}", False),
    ("problem", "seed: -1", False),
    ("problem", "stress: {generate: a.c, size: [1]}", False),
    ("problem", "tests: []", False),
    ("problem", "tests: [{out: 1}]", True),
    ("problem", "tests: [{in: 1, files: 1.in}]", False),
    ("problem", "tests: [{in: [1], out: 1}]", False),
    ("problem", "tests: [{in: 1, out: 1, count: 2}]", False),
    ("problem", "tests: [{in: 1, out: 1, points: -1}]", False),
    ("problem", "tests: [{generate: a.c, count: 20001}]", False),
    ("problem", "tests: [{group: g, score: some, tests: [{in: 1, out: 1}]}]", False),
    ("problem", "tests: [{group: g, tests: [{group: h, tests: [{in: 1, out: 1}]}]}]", False),
    ("course", "{time_factor: 2, only_languages: [c], weights: {p: 2}}", True),
    ("course", "{languages: {c: {flags: [-O1], extra_memory: 1MiB}}}", True),
    ("course", "{time_zone: UTC, deadline: '2026-03-01 23:59', late: {penalty: 10%, per: 1d}}", True),
    ("course", "extensions: {student-01: 2d}", True),
    ("course", "time_factor: 0", False),
    ("course", "only_languages: []", False),
    ("course", "weights: {p: heavy}", False),
    ("course", "deadline: '2026-03-01 23:59'", False),
    ("course", "late: {penalty: 10}", False),
    ("course", "languages: {c: {conventions: clang}}", False),
    ("course", "languages: {c: {conventions: none}, cpp: {conventions: gcc}}", True),
    ("course", "languages: {c: {family: cpp}}", True),
    ("course", "languages: {c: {family: lisp}}", False),
])
def test_schema_and_loader_take_the_same_values(judge, schemas, kind, text, valid):
    document = yaml.safe_load(text)
    done = load(judge, kind, document)
    assert done.returncode == (0 if valid else 2), done.stderr
    written = json.loads((judge.folder / FILES[kind]).read_text())
    assert jsonschema.Draft7Validator(schemas[kind]).is_valid(written) == valid
