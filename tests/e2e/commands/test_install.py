"""The Debian package, unpacked into a folder of the test's own."""

import os
import re
import shutil
import subprocess

import pytest

from harness import BUILD, ROOT, Judge, need

pytestmark = pytest.mark.xdist_group("install")


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    need("cpack", "dpkg-deb", "dpkg-shlibdeps", "file")
    folder = tmp_path_factory.mktemp("package")
    subprocess.run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder], check=True, umask=0o077)
    [deb] = folder.glob("judge_*.deb")
    return deb


@pytest.fixture(scope="module")
def prefix(package):
    output_of("dpkg-deb", "-x", package, package.parent / "root")
    return package.parent / "root/usr"


@pytest.fixture(scope="module")
def options(prefix):
    """{command: its long options}, from --help."""
    def help_of(*command):
        return output_of(prefix / "bin/judge", *command, "--help")

    commands = re.findall(r"^  ([a-z]+) ", help_of(), re.M)
    assert {"run", "stress", "grade", "merge", "verify", "generate", "new", "pack", "doctor"} <= set(commands)
    return {command: set(re.findall(r"^ {2,10}(?:-\w, *)?(--[\w-]+)", help_of(command), re.M)) for command in commands}


def completions(prefix, line, cwd="/"):
    script = """
        source "$1"; shift
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _judge "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\\n' "${COMPREPLY[@]}"
    """
    words = output_of("bash", "-c", script, "-", prefix / "share/bash-completion/completions/judge", *line.split(" "),
                      cwd=cwd, env={**os.environ, "PATH": f"{prefix}/bin:{os.environ['PATH']}"})
    return set(words.split())


def test_the_package_depends_on_a_compiler_and_on_each_library(package, prefix):
    depends = {entry.split()[0] for entry in output_of("dpkg-deb", "--field", package, "Depends").split(",")}
    assert {"g++", "tzdata"} <= depends
    libraries = re.findall(r"NEEDED.*\[(.*)\]", output_of("readelf", "-d", prefix / "bin/judge"))
    assert "libc.so.6" in libraries
    owners = output_of("dpkg", "--search", *(f"*/{library}" for library in libraries))
    for library in libraries:
        names = re.findall(rf"^([^:]+):.*/{re.escape(library)}$", owners, re.M)
        provided = re.findall(r"[\w.+-]+", output_of("dpkg-query", "--show", "--showformat=${Provides} ", *names))
        assert depends & {*names, *provided}, library


def test_every_user_can_read_the_package_whatever_the_umask(package):
    for line in output_of("dpkg-deb", "--contents", package).splitlines():
        assert re.match("(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root/root ", line), line


def test_the_installed_judge_finds_its_own_problems_from_any_folder(prefix, tmp_path, shared_cache):
    shutil.copytree(prefix, tmp_path / "moved")
    (tmp_path / "anywhere").mkdir()
    shutil.copy(ROOT / "submissions/careful-maths/twenty-four.c", tmp_path / "anywhere/answer.c")
    run = [tmp_path / "moved/bin/judge", "run", "answer.c", "-p", "twenty-four"]
    settings = dict(cwd=tmp_path / "anywhere", env=Judge(tmp_path, shared_cache).env, capture_output=True, text=True)
    done = subprocess.run(run, **settings)
    assert "AC accepted, 100/100" in done.stdout, done.stderr

    shutil.rmtree(tmp_path / "moved/share/judge/reference")
    assert subprocess.run(run, **settings).returncode == 2, "it used files from outside the installation"


def test_the_game_is_installed(prefix):
    assert "play24" in output_of(prefix / "bin/play24", "--help")


def test_the_man_page_covers_every_command_and_option(prefix, options):
    need("man")
    page = output_of("man", "--warnings", "--local-file", prefix / "share/man/man1/judge.1.gz",
                     env={**os.environ, "LC_ALL": "C", "MANWIDTH": "200"})
    sections = dict(re.findall(r"^   ([a-z]+)\n(.*?)(?=^ {0,3}\S)", page, re.M | re.S))
    entries = {name: set(re.findall(r"^ {7}(?:-\w, )?(--[\w-]+)", text, re.M)) for name, text in sections.items()}
    assert entries == {command: names - {"--help"} for command, names in options.items()}


def test_completion_covers_every_command_and_option(prefix, options):
    assert completions(prefix, "judge ") == set(options)
    assert {command: completions(prefix, f"judge {command} -") for command in options} == options


def test_completion_knows_values(prefix, tmp_path):
    assert completions(prefix, "judge run --format g") == {"github", "gradescope"}
    assert completions(prefix, "judge grade --format = c") == {"canvas", "csv"}
    assert completions(prefix, "judge merge --format m") == {"markdown", "moodle"}
    assert completions(prefix, "judge run --isolation n") == {"namespaces", "none"}
    assert completions(prefix, "judge new --kind ") == {"io", "tool", "dialogue", "call", "unit", "project",
                                                        "command", "suite"}
    assert completions(prefix, "judge new --language ") == {"cpp", "python"}
    assert completions(prefix, "judge run -p c") == {"clever-students", "cryptarithm"}
    Judge(tmp_path, "").write({"problems/sum/problem.yaml": "", "problems/$(id)/problem.yaml": "", "week/a.c": ""})
    assert completions(prefix, "judge verify ", cwd=tmp_path / "week") == {"sum", r"\$\(id\)"}
