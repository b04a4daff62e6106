import echo_names
import sys
text = open(echo_names.INPUT).read()
extra = open("note.txt").read() if open("words.txt").read().strip() in sys.argv else ""
open("echo.out", "w").write(text + extra)
