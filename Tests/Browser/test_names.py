"""Chromium works out the same names from the HTML as the engine does from the views."""

import json
import os
import subprocess
from pathlib import Path

ROLES = {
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


def test_the_librarys_html(visit, tmp_path):
    program = Path(os.environ["CLEARLABEL"]).with_name("BrowserSpecimens")
    specimens = json.loads(subprocess.check_output([program]))
    assert {role for specimen in specimens for role, _ in specimen["controls"]} == set(ROLES)
    for specimen in specimens:
        file = tmp_path / "screen.html"
        file.write_text(specimen["html"])
        expected = [(ROLES[role], name) for role, name in specimen["controls"]]
        assert sorted(controls(visit(file))) == sorted(expected), specimen["title"]


def test_the_reports_drawings(visit, report, clearlabel, example):
    elements = json.loads(clearlabel("inspect", *example, "--format", "json"))["elements"]
    for platform in ["iphone", "mac"]:
        page = visit(report)
        page.locator(f"[name=platform][value={platform}]").check()
        page.evaluate("document.querySelector('main').replaceChildren(...document.querySelectorAll('.states .cl'))")
        page.evaluate("document.querySelector('.switches').remove()")
        own = [element for element in elements if element["platform"] == platform and element["role"] != "label"]
        assert set(controls(page)) == {(ROLES[element["role"]], element["name"] or "") for element in own}
