import sys
from pairs import pair
print(*pair(int(sys.argv[1]), int(sys.argv[2])))
