import sys
a, b = map(int, input().split())
sys.exit(0 if 0 <= min(a, b) and max(a, b) <= int(sys.argv[1]) else 1)
