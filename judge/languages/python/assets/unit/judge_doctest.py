"""Lists the docstrings of a file of examples, or runs some on the submission's module, through doctest."""

import judge_unit as unit

import ast
import builtins
import doctest
import importlib.machinery
import importlib.util
import sys
from typing import Any, Dict, Iterator, List, Optional, Tuple

run = unit.Run()
MODULE = unit.test_file[:-len("_examples.py")]


def docstrings(body: List[ast.stmt], prefix: str = "") -> Iterator[Tuple[str, str]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from docstrings(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            yield prefix + node.name, ast.get_docstring(node, clean=False) or ""


def name_of(case: str) -> str:
    return MODULE if case == "__doc__" else case.replace(".__doc__", "")


def is_skipped(examples: List[doctest.Example]) -> bool:
    return all(example.options.get(doctest.SKIP) for example in examples)


class Runner(doctest.DocTestRunner):
    failure: Optional[unit.Failure] = None

    def report_failure(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        # Of an exception, only the last line is compared.
        if got.startswith("Traceback (most recent call last)"):
            got = got.splitlines()[-1]
        wanted = (example.exc_msg or example.want).strip() or "nothing"
        self.failure = "failed", f"{example.source.strip()} gave {got.strip() or 'nothing'}, but should give {wanted}"

    def report_unexpected_exception(self, out: Any, test: doctest.DocTest, example: doctest.Example,
                                    exc_info: Any) -> None:
        self.failure = "error", f"{example.source.strip()} raised {unit.show_exception(exc_info[1])}"


def load_submission() -> Dict[str, Any]:
    """Takes the submission's file even if the library has a module of that name."""
    spec = importlib.machinery.PathFinder.find_spec(MODULE, [path for path in sys.path if path.startswith(unit.HERE)])
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError(f"No module named {MODULE!r}")
    module = sys.modules[MODULE] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return vars(module)


def failure_of(case: str, examples: List[doctest.Example], names: Dict[str, Any]) -> Optional[unit.Failure]:
    # Python's own `sum` must not answer for one that the student left out.
    subject = name_of(case).partition(".")[0]
    if case != "__doc__" and subject not in names and hasattr(builtins, subject):
        return "error", f"{MODULE}.py does not define {subject}"
    if is_skipped(examples):
        for example in examples:
            example.options[doctest.SKIP] = False
    runner = Runner(verbose=False, optionflags=doctest.FAIL_FAST)
    results = runner.run(doctest.DocTest(examples, names, name_of(case), None, None, None))
    return runner.failure or (None if results.attempted and not results.failed else ("failed", ""))


def run_cases(cases: Dict[str, List[doctest.Example]]) -> None:
    for case in run.cases.keys() - cases:
        run.cases[case].failure = "absent", ""
    try:
        names = load_submission()
    except (Exception, SystemExit) as error:
        run.fail(unit.describe_failed_load(error))
        return
    # doctest takes the module's own docstring first, and then goes by name.
    for case in sorted(run.cases.keys() & cases, key=lambda case: "" if case == "__doc__" else name_of(case)):
        run.begin(case)
        run.current.failure = failure_of(case, cases[case], names)
        run.current.passed = True
        run.end()


def main() -> None:
    tree = ast.parse((unit.PROGRAM / unit.test_file).read_bytes())
    cases = {case: examples for case, text in docstrings(tree.body)
             if (examples := doctest.DocTestParser().get_examples(text, name_of(case)))}
    if run.cases:
        run_cases(cases)
        run.conclude()
    run.report(["cases\n" + "".join(f"{case}\t{name_of(case)}\t\t\t{'skipped' if is_skipped(examples) else ''}\n"
                                    for case, examples in cases.items())])


main()
