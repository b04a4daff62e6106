from stats import mean


def test_one():
    assert mean([4]) == 4


def test_halves():
    assert mean([2, 3]) == 2.5
