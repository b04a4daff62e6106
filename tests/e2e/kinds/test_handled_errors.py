"""A program that prints the trace of an error that it handled, and then exits by choice, has not crashed."""

import pytest

from classroom import scores
from harness import need, thorough

PYTHON = "import logging, sys, traceback\ndef main():\n    try: open('none')\n    except OSError: {}\nmain()"
JAVA = 'public class P {{ public static void main(String[] words) {{ try {{ Integer.parseInt("x"); }} {} }} }}'
GO = 'package main\nimport ("fmt"; "os")\nfunc main() {{ defer func() {{ {} }}(); panic(fmt.Sprint(os.Args)) }}'
PROGRAMS = {
    "python3": {"traceback/p.py": (PYTHON.format("traceback.print_exc(); sys.exit(1)"), 100),
                "logged/p.py": (PYTHON.format("logging.exception('no'); sys.exit(1)"), 100),
                "top/p.py": ("import traceback\ntry: open('none')\nexcept OSError: traceback.print_exc(); exit(1)",
                             None),
                "crash/p.py": ("open('none')", 0)},
    "node": {"handled/p.js": ("try { JSON.parse('{'); } catch (e) { console.error(e); process.exitCode = 1; }", 100),
             "thrown/p.js": ("JSON.parse('{');", 0), "rejected/p.js": ("Promise.reject(new Error('no'));", 0)},
    "javac": {"handled/P.java": (JAVA.format("catch (Exception e) { e.printStackTrace(); System.exit(1); }"), 100),
              "crash/P.java": (JAVA.format("finally {}"), 0)},
    "go": {"handled/p.go": (GO.format('fmt.Fprintln(os.Stderr, "panic:", recover()); os.Exit(1)'), 100),
           "crash/p.go": (GO.format(""), 0)},
    "rustc": {"handled/p.rs": ("fn main() { let _ = std::thread::spawn(|| panic!()).join(); std::process::exit(1); }",
                               100),
              "crash/p.rs": ("fn main() { panic!(); }", 0)},
    "fpc": {"handled/p.pas": ("begin writeln(stderr, 'Runtime error: no file'); halt(1) end.", 100),
            "crash/p.pas": ("begin runerror(2) end.", 0)},
}


@pytest.mark.parametrize("tool", [pytest.param(tool, marks=() if tool == "python3" else thorough) for tool in PROGRAMS])
def test_a_handled_error_meets_an_exit_code_and_a_crash_does_not(judge, tool):
    need(tool)
    judge.write({"problems/p/problem.yaml": "tests: [{exit: nonzero}]",
                 **{f"class/{name}": source for name, (source, _) in PROGRAMS[tool].items()}})
    assert scores(judge.json("grade", "class", exit=0)) == {
        name.split("/")[0]: score for name, (_, score) in PROGRAMS[tool].items()}
