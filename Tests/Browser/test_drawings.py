"""The renderer's HTML: Chromium works out the same names from it as the engine does from the views."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

# The JSON has an expression where a drawing has a placeholder.
UNKNOWN = r"\\\(.*?\)|\[.*?\]"
ROLES = {
    "textField": "textbox",
    "disclosure": "button",
    "button": "button",
    "menu": "button",
    "link": "link",
    "toggle": "switch",
    "picker": "combobox",
    "slider": "slider",
    "stepper": "spinbutton",
    "tab": "tab",
}


def controls(page):
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    exposed = [node for node in nodes if not node["ignored"] and node["role"]["value"] in ROLES.values()]
    return [(node["role"]["value"], node["name"]["value"]) for node in exposed]


@pytest.fixture(scope="module")
def specimens():
    program = Path(os.environ["CLEARLABEL"]).with_name("BrowserSpecimens")
    return json.loads(subprocess.check_output([program]))


def test_the_librarys_html(visit, specimens, tmp_path):
    assert {role for specimen in specimens for role, _ in specimen["controls"]} == set(ROLES)
    for specimen in specimens:
        file = tmp_path / "screen.html"
        file.write_text(specimen["html"])
        expected = [(ROLES[role], name) for role, name in specimen["controls"]]
        assert sorted(controls(visit(file))) == sorted(expected), specimen["title"]


def test_the_librarys_tabs_switch_and_its_timers_run(visit, specimens, tmp_path):
    (tmp_path / "screen.html").write_text(specimens[-1]["html"])
    page = visit(tmp_path / "screen.html")
    page.get_by_role("tab", name="Charts").click()
    timer = page.get_by_role("tabpanel", name="Charts").locator("time")
    expect(timer).not_to_have_text(timer.inner_text())
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tabpanel", name="Harbour")).to_be_visible()


def test_the_reports_drawings(visit, report, clearlabel, example):
    elements = json.loads(clearlabel("inspect", *example, "--format", "json"))["elements"]
    for platform in ["iphone", "mac"]:
        page = visit(report)
        page.locator(f"[name=platform][value={platform}]").check()
        page.evaluate("document.querySelector('main').replaceChildren(...document.querySelectorAll('.states .cl'))")
        page.evaluate("document.querySelector('.switches').remove()")
        # A control that this platform lacks is drawn for another.
        places = {(element["path"], element["line"]) for element in elements if element["platform"] == platform}
        own = [
            element
            for element in elements
            if element["role"] != "label"
            and (element["platform"] == platform or (element["path"], element["line"]) not in places)
        ]
        drawn = {(role, re.sub(UNKNOWN, "?", name)) for role, name in controls(page)}
        assert drawn == {(ROLES[element["role"]], re.sub(UNKNOWN, "?", element["name"] or "")) for element in own}
