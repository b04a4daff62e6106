"""A Gradescope autograder, unpacked into a folder that stands for /autograder."""

import json
import os
import shutil
import subprocess
import zipfile

from harness import write_files


class Autograder:
    def __init__(self, root, archive):
        self.root = root
        with zipfile.ZipFile(archive) as files:
            files.extractall(root / "source")  # This drops the modes, as an upload may.
        shutil.copy(root / "source/run_autograder", root)
        write_files(root, {"bin/apt-get": '#!/bin/sh\necho "$@" >>"$AUTOGRADER_ROOT/apt.log"\n'})
        (root / "bin/apt-get").chmod(0o755)

    def script(self, name, prefix=()):
        env = {"PATH": f"{self.root}/bin:{os.environ['PATH']}", "AUTOGRADER_ROOT": str(self.root)}
        return subprocess.run([*prefix, "bash", self.root / name], env=env, capture_output=True, text=True,
                              timeout=300)

    def edit(self, name, old, new):
        path = self.root / "source" / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def grade(self, files, exit=0, prefix=()):
        write_files(self.root / "submission", files)
        done = self.script("run_autograder", prefix)
        assert done.returncode == exit, done.stderr
        return json.loads((self.root / "results/results.json").read_text())
