import sys


def descend(depth):
    return 0 if depth == 0 else descend(depth - 1) + 1


sys.setrecursionlimit(60_000)
way, n = input().split()
n = int(n)
if way == "recurse":
    n = descend(n)
if way == "crash":
    n = 1 // n
if way == "hold":
    blocks = [b"x" * (2 ** 20 + at) for at in range(n)]
print(n)
