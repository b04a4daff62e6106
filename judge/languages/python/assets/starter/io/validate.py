"""Reads one input, and exits with 0 if it keeps the statement's promises."""

import re
import sys


def read_numbers(line: int, count: int, least: int, most: int) -> list[int]:
    words = sys.stdin.readline().removesuffix("\n").split(" ")
    if len(words) != count:
        sys.exit(f"line {line}: it has {len(words)} words, but must have {count}, one space apart")
    for word in words:
        if not re.fullmatch("-?[0-9]{1,18}", word) or not least <= int(word) <= most:
            sys.exit(f"line {line}: {word!r} must be a whole number from {least} to {most}")
    return [int(word) for word in words]


[size] = read_numbers(1, 1, 1, 100_000)
read_numbers(2, size, -(10**9), 10**9)
if sys.stdin.read():
    sys.exit("line 3: the input must end after the last number")
