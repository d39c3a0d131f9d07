import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

EXAMPLE = Path(__file__).parents[2] / "Examples/Trailhead"

# A busy machine is slow, not wrong.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def clearlabel():
    def run(*arguments):
        command = [os.environ["CLEARLABEL"], *map(str, arguments), "--no-cache"]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode in (0, 1), result.stderr
        return result.stdout

    return run


@pytest.fixture(scope="session")
def example():
    return [EXAMPLE, "--platform", "iphone,ipad,mac"]


@pytest.fixture(scope="session")
def report(clearlabel, example, tmp_path_factory):
    file = tmp_path_factory.mktemp("example") / "report.html"
    clearlabel("report", *example, "--output", file)
    return file


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])


@pytest.fixture
def visit(browser):
    """Opens a file. Any console error, dialog or request for something else fails the test."""
    contexts, faults = [], []

    def note(event, is_fault=True):
        if is_fault:
            faults.append(event)

    def refuse(dialog):
        note(dialog.message)
        dialog.dismiss()

    def open_page(file, fragment="", **options):
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: note(message.text, message.type == "error"))
        page.on("pageerror", lambda error: note(error))
        page.on("dialog", refuse)
        page.on("request", lambda request: note(request.url, not request.url.startswith((file.as_uri(), "data:"))))
        page.goto(file.as_uri() + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
