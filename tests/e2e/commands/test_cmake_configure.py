"""Building without quickstart."""

import os
import subprocess

from harness import ROOT, need


def test_cmake_names_every_missing_package_at_once(tmp_path):
    need("cmake")
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("fmt", "CLI11")]
    done = subprocess.run(["cmake", "-S", ROOT, "-B", tmp_path, *hidden], capture_output=True, text=True)
    assert done.returncode != 0
    assert "apt-get install libcli11-dev libfmt-dev" in done.stderr


def test_cmake_names_the_packages_that_pkg_config_does_not_find(tmp_path):
    need("cmake", "pkg-config")
    done = subprocess.run(["cmake", "-S", ROOT, "-B", tmp_path], capture_output=True, text=True,
                          env={**os.environ, "PKG_CONFIG_LIBDIR": str(tmp_path), "PKG_CONFIG_PATH": ""})
    assert done.returncode != 0
    assert "apt-get install libarchive-dev libpugixml-dev libre2-dev" in done.stderr
