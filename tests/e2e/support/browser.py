"""Real Chromium, for the tests of the pages."""

import base64
import os
import shutil
import subprocess

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from harness import need


class Browser:
    def __init__(self):
        need("chromium", "chromedriver")
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)

    def open(self, path, address="", width=1280, scheme="light"):
        self.driver.get("about:blank")
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                    {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        self.driver.get(path.as_uri() + address)

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script("return " + expression, *arguments)

    def texts(self, selector):
        return self.evaluate("[...document.querySelectorAll(arguments[0])].map(e => e.innerText.trim())", selector)

    def find(self, selector, text=""):
        """The first match that holds the text, scrolled clear of the bar at the top."""
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        element = next(element for element in found if not text or text in element.text)
        self.evaluate("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def press(self, *keys, holding=None):
        """Types into whatever has the keyboard."""
        actions = ActionChains(self.driver, duration=0)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def go(self, address):
        """Follows an address within the page, which is much cheaper than loading it."""
        self.driver.execute_async_script(
            "addEventListener('hashchange', () => arguments[1](), {once: true}); location.hash = arguments[0]", address)

    def printed_pages(self):
        """The text of each sheet of A4."""
        need("pdftotext")
        pdf = self.driver.execute_cdp_cmd("Page.printToPDF", {"paperWidth": 8.27, "paperHeight": 11.69})["data"]
        text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=base64.b64decode(pdf), capture_output=True,
                              check=True).stdout
        return text.decode().split("\f")[:-1]

    def wait_for(self, condition):
        WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: condition())

    def complaints(self):
        """Script errors, and whatever the page's policy had to refuse."""
        return [entry["message"] for entry in self.driver.get_log("browser")]
