import os
import sys
given, output = open(sys.argv[1]).read(), sys.stdin.buffer.read()
if output != given.encode():
    open(sys.argv[3] + "/judgemessage.txt", "w").write("for staff only")
    sys.exit(43)
if not os.path.exists(sys.argv[3] + "/seen"):
    open(sys.argv[3] + "/seen", "w").write("once")
    open(sys.argv[3] + "/nextpass.in", "w").write(given)
sys.exit(42)
