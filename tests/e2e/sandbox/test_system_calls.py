"""What ordinary programs do works in the sandbox, and what it denies them is named."""

from messages import Message, causes
from setups import ISOLATED, OLDER_LANDLOCKS, under, verdicts

PYTHON = {
    "copy": "import shutil; shutil.copy('a', 'b'); shutil.copy2('a', 'c'); assert open('c').read() == 'text'",
    "copy a tree": "import shutil; os.mkdir('d'); shutil.copy('a', 'd'); shutil.copytree('d', 'e'); shutil.rmtree('d')",
    "mode": "os.chmod('a', 0o640); assert os.stat('a').st_mode & 0o777 == 0o640",
    "closed folder": "os.chmod('.', 0o500)",
    "time": "os.utime('a', (5, 7)); assert os.stat('a').st_mtime == 7; import pathlib; pathlib.Path('a').touch()",
    "links": "os.symlink('a', 's'); os.link('a', 'h'); os.mkfifo('p'); assert open('s').read() == open('h').read()",
    "tempfile": "import tempfile as t; t.TemporaryFile().write(b'x'); t.NamedTemporaryFile(); t.mkdtemp()",
    "sqlite": "import sqlite3; c = sqlite3.connect('x.db'); c.execute('pragma journal_mode=wal');"
              "c.execute('create table t(a)'); c.commit()",
    "shelve": "import shelve; s = shelve.open('s'); s['a'] = 1; s.close(); assert shelve.open('s')['a'] == 1",
    "user name": "import getpass; assert getpass.getuser() == 'student'",
    "time zone": "import zoneinfo; zoneinfo.ZoneInfo('Europe/Berlin')",
    "thread pool": "from multiprocessing.pool import ThreadPool; assert ThreadPool(2).map(abs, [-1]) == [1]",
    "queues": "import multiprocessing as m; qs = [m.Queue() for _ in range(5)]; qs[0].put(4); assert qs[0].get() == 4",
}

C = r"""
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/socket.h>
    int main(void) {
      int way = getchar(), number = 0;
      FILE* file = way == 't' ? tmpfile() : way == 'r' ? fopen("/home/nobody/data.txt", "r")
                 : way == 'w' ? fopen("../notes.txt", "w") : way == 'm' ? fopen("missing.txt", "r") : NULL;
      if (way == 'p') return system("true") != 0;
      if (way == 'n') return socket(AF_INET, SOCK_STREAM, 0) < 0;
      if (!file) return 1;
      fputs("7", file);
      rewind(file);
      if (fscanf(file, "%d", &number) == 1) printf("%d\n", number);
    }
"""


@under(*ISOLATED, OLDER_LANDLOCKS[1])
def test_everyday_python(site):
    site.problem([(line, "done") for line in PYTHON.values()])
    site.write({"sum.py": "import os\nopen('a', 'w').write('text')\nexec(input())\nprint('done')"})
    tests = site.run("sum.py", "--jobs", "1")["tests"]
    assert {name: test["message"] for name, test in zip(PYTHON, tests, strict=True) if test["verdict"] != "AC"} == {}


@under(*ISOLATED)
def test_tmpfile_works_and_a_denied_call_is_named(site):
    site.problem([(way, 7) for way in "tpnrwm"])
    site.write({"sum.c": C})
    result = site.run("sum.c", "--jobs", "1")
    assert verdicts(result) == ["AC"] + ["RE"] * 5
    attempts = ["start another process", "use the network", "use /home/nobody/data.txt, outside its working folder",
                "use ../notes.txt, outside its working folder"]
    failed = Message("exit-code", code="1")
    assert [causes(test) for test in result["tests"][1:]] == [
        *([failed, Message("denied", attempts=attempt)] for attempt in attempts), [failed]]
    assert result["tests"][1]["message"] == (
        "ended with exit code 1; the sandbox denied its attempt to start another process")


@under(*ISOLATED)
def test_a_denied_call_is_named_in_python(site):
    named = {"os.fork()": "start another process",
             "open('/home/nobody/data.txt')": "use /home/nobody/data.txt, outside its working folder",
             "import mmap; mmap.mmap(-1, 10)": "map shared memory"}
    site.problem([(line, "done") for line in named])
    site.write({"sum.py": "import os\nexec(input())"})
    for test, attempt in zip(site.run("sum.py")["tests"], named.values(), strict=True):
        assert causes(test) == [Message("uncaught-exception"), Message("denied", attempts=attempt)]


@under(*ISOLATED)
def test_the_calls_of_newer_c_libraries_are_allowed_but_not_typing_at_a_terminal(site):
    site.write({"problems/sum/problem.yaml": "tests: [{dialogue: [{expect: '0 0 1 1'}]}]", "sum.c": r"""
        #include <asm/termbits.h>
        #include <errno.h>
        #include <stdio.h>
        #include <sys/ioctl.h>
        #include <sys/prctl.h>
        int main(void) {
          struct termios2 settings;
          char vector[512];
          printf("%d ", ioctl(0, TCGETS2, &settings));
          printf("%d ", ioctl(0, TCSETS2, &settings));
          printf("%d ", prctl(0x41555856, vector, sizeof vector, 0, 0) > 0 || errno == EINVAL); /* PR_GET_AUXV */
          printf("%d\n", ioctl(0, TIOCSTI, "x") < 0 && errno == ENOSYS);
        }"""})
    assert verdicts(site.run("sum.c")) == ["AC"]


def test_a_denied_call_is_named_only_if_the_reference_does_not_meet_it_too(judge):
    tries = "import mmap, os\ndef attempt(call):\n    try: call()\n    except OSError: pass\n"
    forks = "attempt(lambda: os.fork() or os._exit(0))\n"
    judge.write({"problems/sum/problem.yaml": "reference: sum.py\ntests: [{in: ''}]",
                 "problems/sum/sum.py": f"{tries}{forks}print(3)", "class/alike/sum.py": f"{tries}{forks}print(4)",
                 "class/more/sum.py": f"{tries}{forks}attempt(lambda: mmap.mmap(-1, 10))\nprint(4)"})
    alike, more = (causes(student["results"][0]["tests"][0]) for student in judge.json("grade", "class")["students"])
    assert len(alike) == 1 and more == [*alike, Message("denied", attempts="map shared memory")]
