import sys

number = int(open(sys.argv[1]).read())
print(number, flush=True)
if sys.stdin.readline().strip() != str(2 * number):
    sys.exit("wrong answer that is not the double")
