import sys
output, answer = (open(name, errors="replace").read().split() for name in sys.argv[2:4])
if output == answer:
    sys.exit(0)
if output == answer[:1]:
    print("points 5 the note is missing", file=sys.stderr)
    sys.exit(7)
sys.exit("not the text")
