# MISTAKE: never asks whether a divisor is 0.
from itertools import permutations
from math import exp, sin

RANKS = dict(zip("A 2 3 4 5 6 7 8 9 10 J Q K".split(), range(1, 14)))


def expressions(cards):
    """Every bracketing of the cards in this order: its value, its formula's value and its text."""
    if len(cards) == 1:
        return [(cards[0], exp(sin(cards[0])), str(cards[0]))]
    results = []
    for split in range(1, len(cards)):
        rights = expressions(cards[split:])
        for x, f, left in expressions(cards[:split]):
            for y, g, right in rights:
                results.append((x + y, f + g, f"({left}+{right})"))
                results.append((x - y, f - g, f"({left}-{right})"))
                results.append((x * y, f * g, f"({left}*{right})"))
                results.append((x / y, f / g, f"({left}/{right})"))
    return results


for _ in range(int(input())):
    hand = [RANKS[card] for card in input().split()]
    found = {}
    for cards in permutations(hand):
        for value, formula, text in expressions(cards):
            if abs(value - 24) < 1e-9:
                found.setdefault(round(formula, 7), text)
    print(len(found))
    for text in found.values():
        print(text)
