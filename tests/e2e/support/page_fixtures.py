"""One browser of each make for a file of tests, each of which must leave no script error behind."""

import pytest

from harness import need_module, thorough


@pytest.fixture(scope="module", params=["Chromium", pytest.param("Firefox", marks=thorough)])
def started_browser(request):
    need_module("selenium")
    import browser
    started = getattr(browser, request.param)()
    yield started
    started.driver.quit()


@pytest.fixture
def browser(started_browser):
    yield started_browser
    assert started_browser.complaints() == []


@pytest.fixture
def second_browser(started_browser):
    """Another person's browser, of the same make."""
    second = type(started_browser)()
    yield second
    complaints = second.complaints()
    second.driver.quit()
    assert complaints == []
