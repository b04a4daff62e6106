import sys

output, answer = (int(open(name).read() or 0) for name in sys.argv[2:4])
if output != answer:
    print("points 5" if abs(output - answer) == 1 else "wrong answer far off", file=sys.stderr)
    sys.exit(7 if abs(output - answer) == 1 else 1)
