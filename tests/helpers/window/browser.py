"""Headless Chromium, for the web client. It reaches nothing but the page that it is given."""

import os
import shutil
import socket

import pytest

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server --process-per-site"
)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def start_chromium(profile):
    browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (browser and driver):
        pytest.skip("The web client is checked in a browser, and chromium and chromedriver are not both on PATH.")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*FLAGS.split(), f"--user-data-dir={profile}", *["--no-sandbox"] * as_root):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def as_in_obs(browser, width=1920, height=1080):
    """A source of this size, with nothing behind it."""
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    browser.execute_cdp_cmd("Emulation.setDefaultBackgroundColorOverride", {"color": dict.fromkeys("rgba", 0)})
