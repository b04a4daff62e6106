"""Runs the check of syntax, which is its argument, for each request. See toolchain/resident_compilers.hpp."""

import os
import sys

CHECK = compile(sys.argv[1], "<string>", "exec")
while True:
    with open(".tmp/arguments", "rb") as listing:
        sys.argv[1:] = map(os.fsdecode, listing.read().split(b"\0")[:-1])
    exit_code = 0
    try:
        exec(CHECK, {})
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        exit_code = 1
    sys.stderr.flush()
    try:
        os.open(f"/dev/judge-stay/{exit_code}", os.O_CREAT | os.O_EXCL)
    except FileExistsError:
        continue
    except OSError:
        sys.exit(exit_code)
