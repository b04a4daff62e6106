import sys

try:
    text = open(sys.argv[1]).read()
except OSError:
    sys.exit("cannot open " + sys.argv[1])
open(sys.argv[2], "w").write(text.upper())
print(len(text.splitlines()), "lines")
