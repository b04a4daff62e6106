"""Usage: generate.py COUNT SEED. Prints one input."""

import random
import sys

count, seed = map(int, sys.argv[1:])
random.seed(seed)
print(count)
print(*(random.randint(-10**9, 10**9) for _ in range(count)))
