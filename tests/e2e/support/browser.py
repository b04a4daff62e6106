"""Real browsers, for the tests of the pages. Each has a profile of its own."""

import base64
import os
import shutil
import subprocess

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromiumService
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.ui import WebDriverWait

from harness import need

SCREEN_HEIGHT = 900


class Browser:
    """What every browser does alike. A subclass starts `driver`, and has `imitate`, `download_to` and `complaints`."""

    def open(self, path, address="", width=1280, scheme="light"):
        self.driver.get("about:blank")
        self.imitate(width, scheme)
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

    def printed(self):
        """The page as a PDF on A4."""
        paper = PrintOptions()
        paper.page_width, paper.page_height = 21, 29.7
        return base64.b64decode(self.driver.print_page(paper))

    def printed_pages(self):
        """The text of each sheet of A4."""
        need("pdftotext")
        text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=self.printed(), capture_output=True, check=True)
        return text.stdout.decode().split("\f")[:-1]

    def wait_for(self, condition):
        WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: condition())


class Chromium(Browser):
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
        self.driver = webdriver.Chrome(service=ChromiumService(shutil.which("chromedriver")), options=options)

    def imitate(self, width, scheme):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": SCREEN_HEIGHT, "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                    {"features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def download_to(self, folder):
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})

    def complaints(self):
        """Script errors since the last call, and whatever the page's policy had to refuse."""
        return [entry["message"] for entry in self.driver.get_log("browser")]


class Firefox(Browser):
    def __init__(self):
        need("firefox-esr", "geckodriver")
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("-headless")
        # The pages are local files, so Firefox's own services get no network.
        preferences = {"network.proxy.type": 0, "network.dns.disabled": True, "browser.download.folderList": 2,
                       "browser.download.alwaysOpenPanel": False, "dom.ipc.processPrelaunch.enabled": False}
        for name, value in preferences.items():
            options.set_preference(name, value)
        service = FirefoxService(shutil.which("geckodriver"), service_args=["--allow-system-access"],
                                 log_path=os.devnull)
        self.driver = webdriver.Firefox(service=service, options=options)
        self.driver.set_window_size(1600, SCREEN_HEIGHT + 300)

    def in_window(self, script, *arguments):
        """WebDriver has no commands for Firefox's settings or its console, so this runs in the browser's window."""
        with self.driver.context(self.driver.CONTEXT_CHROME):
            return self.driver.execute_script(script, *arguments)

    def imitate(self, width, scheme):
        self.in_window("""const [width, height, scheme] = arguments;
            Object.assign(gBrowser.selectedBrowser.style, {width: `${width}px`, height: `${height}px`});
            Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", scheme);""",
                       width, SCREEN_HEIGHT, ["dark", "light"].index(scheme))
        self.wait_for(lambda: self.evaluate("innerWidth") == width)

    def download_to(self, folder):
        self.in_window("Services.prefs.setStringPref('browser.download.dir', arguments[0])", str(folder))

    def complaints(self):
        return self.in_window("""const errors = Services.console.getMessageArray().filter((entry) =>
                entry instanceof Ci.nsIScriptError && !(entry.flags & entry.warningFlag)
                && entry.sourceName.startsWith("file:"));
            Services.console.reset();
            return errors.map(({message}) => message);""")
