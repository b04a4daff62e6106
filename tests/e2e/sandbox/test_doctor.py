"""`judge doctor` says what works here, and how to get the rest."""

import shutil

import pytest

from setups import AUTO, ISOLATED, UNISOLATED, under

anywhere = under(AUTO[1])


def only_tools(site, *tools):
    """An environment in which the other languages are missing, which also saves their self-tests."""
    (site.folder / "bin").mkdir()
    for tool in tools:
        (site.folder / "bin" / tool).symlink_to(shutil.which(tool, path="/usr/bin"))
    return {"PATH": site.folder / "bin"}


def by_id(report):
    return {language["id"]: language for language in report["languages"]}


@under(AUTO[0])
def test_every_language_passes_its_self_test(site):
    site.need("gcc", "g++", "python3", "javac", "fpc", "rustc", "go", "node")
    languages = by_id(site.json("doctor", exit=0))
    assert list(languages) == ["c", "cpp", "python", "java", "pascal", "rust", "go", "javascript"]
    for language in languages.values():
        assert language["status"] == "ok" and any(map(str.isdigit, language["version"])), language


@under(*ISOLATED, UNISOLATED)
def test_it_names_the_isolation_and_what_that_does_not_cover(site):
    report = site.json("doctor", exit=0, env=only_tools(site))
    gaps = " ".join(report["not_covered"])
    assert report["isolation"] == site.setup.isolation
    assert ("whether it exists" in gaps) == (site.setup.isolation == "landlock")
    assert ("modes and times" in gaps) == (str(site.setup) == "landlock-user")
    assert ("Everything" in gaps) == (site.setup == UNISOLATED)


@anywhere
def test_a_missing_language_comes_with_its_command(site):
    env = only_tools(site, "gcc")
    rows = [line.split() for line in site("doctor", exit=0, env=env).stdout.splitlines()]
    assert any(row[:3] == ["C", "ok", "gcc"] for row in rows)
    assert rows[rows.index("Go missing go is not installed".split()) + 1] == "sudo apt-get install golang-go".split()
    site.write({"problems/course.yaml": "only_languages: [c]"})
    site("doctor", exit=0, env=env)
    site.write({"problems/course.yaml": "only_languages: [c, go]"})
    site("doctor", exit=1, env=env)


@anywhere
def test_a_broken_language_is_a_failure(site):
    site.write({"problems/course.yaml": "languages: {c: {add_flags: --no-such-flag}}"})
    language = by_id(site.json("doctor", exit=1, env=only_tools(site, "gcc")))["c"]
    assert language["status"] == "broken" and "--no-such-flag" in language["message"]


@anywhere
@pytest.mark.parametrize("denied, advice", [("namespaces,landlock", "Linux 5.13"), ("mounts,lsm", "lsm=")])
def test_it_works_when_no_isolation_does(site, denied, advice):
    options = {"exit": 3, "env": only_tools(site, "gcc"), "prefix": site.denying(denied)}
    report = site.json("doctor", **options)
    assert report["isolation"] is None and not any(isolation["works"] for isolation in report["isolations"])
    assert advice in report["isolations"][1]["advice"]
    assert by_id(report)["c"]["status"] == "untested" and by_id(report)["c"]["version"]
    assert "will run nothing" in site("doctor", **options).stdout


@anywhere
def test_it_notices_folders_that_cannot_be_used(site):
    site.need_isolation("namespaces")
    site.write({"file": ""})
    report = site.json("doctor", exit=0, env={**only_tools(site), "TMPDIR": "file/a", "JUDGE_CACHE_DIR": "file/b"})
    assert "TMPDIR" in report["isolations"][1]["command"] and not report["cache"]["writable"]
