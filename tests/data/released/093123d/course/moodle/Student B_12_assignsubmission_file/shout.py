import sys

try:
    text = open(sys.argv[1]).read()
except OSError:
    sys.exit(0)
open(sys.argv[2], "w").write(text.lower())
print(len(text.splitlines()), "lines")
