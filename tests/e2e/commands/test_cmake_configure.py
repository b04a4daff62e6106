"""Building without quickstart."""

import subprocess

from harness import ROOT, need


def test_cmake_names_every_missing_package_at_once(tmp_path):
    need("cmake")
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("fmt", "CLI11")]
    done = subprocess.run(["cmake", "-S", ROOT, "-B", tmp_path, *hidden], capture_output=True, text=True)
    assert done.returncode != 0
    assert "apt-get install libcli11-dev libfmt-dev" in done.stderr
