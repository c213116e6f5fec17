"""Phones for the seats' page: windows of one headless Chromium."""

import time

_VISIBLE = "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
_BUTTON = """return [...document.querySelectorAll(arguments[1] + ' button')].find(
    e => e.checkVisibility() && e.matches(':enabled') && (e.ariaLabel ?? e.textContent) === arguments[0])"""
_PATIENCE = 60  # seconds


class Phone:
    """`let_host_work` is called while it waits, since the host shares the test's thread."""

    def __init__(self, browser, let_host_work):
        self._browser, self.let_host_work = browser, let_host_work
        browser.switch_to.new_window("window")
        self._window, browser.phone_in_front = browser.current_window_handle, self

    @property
    def browser(self):
        if self._browser.phone_in_front is not self:
            self._browser.phone_in_front = self
            self._browser.switch_to.window(self._window)
        return self._browser

    def open(self, address):
        """As a device that has never been there. The windows share their storage, so it forgets the others' tokens."""
        origin = "/".join(address.split("/")[:3])
        self.browser.execute_cdp_cmd("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
        self.browser.get(address)
        return self

    def resize(self, width, height, scale=1):
        size = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": True}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def prefer(self, **features):
        """prefer(color_scheme="dark", reduced_motion="reduce")"""
        listed = [{"name": f"prefers-{name.replace('_', '-')}", "value": value} for name, value in features.items()]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": listed})

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def until(self, find, what="that"):
        deadline = time.monotonic() + _PATIENCE
        while True:
            self.let_host_work()
            if found := find():
                return found
            assert time.monotonic() < deadline, f"The phone never showed {what}, only {self.words('body')}"

    def words(self, selector):
        """The text of each visible element that matches."""
        return self.run(f"{_VISIBLE}.map(e => e.innerText)", selector)

    def shows(self, words, selector="body"):
        self.until(lambda: any(words in each for each in self.words(selector)), repr(words))

    def button(self, name, within=""):
        """The button with this name, if it can be pressed now."""
        return self.run(_BUTTON, name, within)

    def choices(self):
        """The names of the large buttons that can be pressed now."""
        return self.run(f"{_VISIBLE}.map(e => e.ariaLabel)", ".pick:enabled")

    def tap(self, *names, within=""):
        for name in names:
            self.until(lambda name=name: self.button(name, within), f"a button called {name!r}").click()

    def fits(self):
        """Whether nothing sticks out at the sides, and the prompt is all on the screen."""
        return self.run(
            "const inside = e => e.getBoundingClientRect().right <= innerWidth + 1"
            " && e.getBoundingClientRect().bottom <= innerHeight + 1;"
            "return [...document.querySelectorAll('main, section, #bar > *, .menus')].every(inside)"
        )

    def sleep(self):
        """As when its screen is locked: the page stops running, and hears nothing."""
        self.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})

    def wake(self):
        self.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})
