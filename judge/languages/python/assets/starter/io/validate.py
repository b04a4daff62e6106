"""Reads one input, and exits with 0 if it keeps the statement's promises."""

import sys

lines = sys.stdin.read().split("\n")
assert len(lines) == 3 and lines[2] == "", "there must be two lines"
count = int(lines[0])
numbers = [int(word) for word in lines[1].split(" ")]
assert 1 <= count <= 100_000, "the count is out of range"
assert len(numbers) == count, "the count does not match the numbers"
assert all(abs(number) <= 10**9 for number in numbers), "a number is out of range"
