import sys
from pathlib import Path

if len(sys.argv) != 3:
    print("usage: FROM TO", file=sys.stderr)
    sys.exit(2)
try:
    text = Path(sys.argv[1]).read_text()
except OSError:
    sys.exit(f"cannot open {sys.argv[1]}")
Path(sys.argv[2]).write_text(text.upper())
print(len(text.splitlines()), "lines")
