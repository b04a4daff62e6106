"""One Chromium for a file of tests, each of which must leave no script error behind."""

import pytest

from harness import need_module


@pytest.fixture(scope="module")
def chromium():
    need_module("selenium")
    from browser import Browser
    started = Browser()
    yield started
    started.driver.quit()


@pytest.fixture
def browser(chromium):
    yield chromium
    assert chromium.complaints() == []
