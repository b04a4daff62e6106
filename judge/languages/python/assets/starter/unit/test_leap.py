from leap import is_leap


def test_every_fourth_year() -> None:
    assert is_leap(2024) and not is_leap(2026)


def test_centuries() -> None:
    assert is_leap(2000) and not is_leap(1900)
