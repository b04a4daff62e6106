"""Stands in for gradescope_utils.autograder_utils.files."""

import os
from typing import List

SUBMISSION_BASE = os.getcwd()


def check_submitted_files(paths: List[str], base: str = SUBMISSION_BASE) -> List[str]:
    return [path for path in paths if not os.path.isfile(os.path.join(base, path))]
