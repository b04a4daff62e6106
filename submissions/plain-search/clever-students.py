import sys


def first_to_know(hats):
    """Follows the worlds in which the holder of the sum wears the difference, one at a time."""
    holders = []
    while min(hats) > 0:
        holder = hats.index(max(hats))
        holders.append(holder)
        others = [hats[i] for i in range(3) if i != holder]
        hats[holder] = max(others) - min(others)
    question = 0
    for holder in reversed(holders):
        question += 1
        while (question - 1) % 3 != holder:
            question += 1
    return question


for line in sys.stdin:
    n, m = map(int, line.split())
    if n == -1:
        break
    triples = []
    for x in range(1, m):
        hats = [x, m - x]
        hats.insert((n - 1) % 3, m)
        if first_to_know(list(hats)) == n:
            triples.append(hats)
    print(len(triples))
    for triple in triples:
        print(*triple)
