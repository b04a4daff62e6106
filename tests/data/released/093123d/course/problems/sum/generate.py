import sys

seed = int(sys.argv[1])
print(seed % 1000, seed // 1000 % 1000)
