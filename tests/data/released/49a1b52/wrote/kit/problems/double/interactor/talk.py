import sys
number = int(open(sys.argv[1]).read())
print(number, flush=True)
right = sys.stdin.readline().strip() == str(2 * number)
if sys.argv[-1] != "kattis":
    sys.exit(0 if right else 1)
if right:
    open(sys.argv[3] + "/score_multiplier.txt", "w").write("0.5" if sys.stdin.readline() else "1")
sys.exit(42 if right else 43)
