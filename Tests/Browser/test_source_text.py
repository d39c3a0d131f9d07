"""Whatever a project holds is shown, and never run."""

import json

from playwright.sync_api import expect

MARKUP = "</script><!--<script>alert(1)</script>'><img src=x onerror=alert(2)> &amp; $& $'"
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" onload="alert(3)">
<script>alert(4)</script><image href="beside.png"/><rect width="1" height="1"/></svg>"""
SOURCE = f"""
import SwiftUI
struct Panel: View {{
    var body: some View {{
        Button("{MARKUP}", systemImage: "{MARKUP}") {{}}.labelStyle(.iconOnly)
        Button {{}} label: {{ Image("trail-map") }}
        Button("Own", systemImage: "own.symbol") {{}}
    }}
}}
"""


def test_markup_in_sources_paths_translations_and_pictures(clearlabel, visit, tmp_path):
    translation = {"localizations": {"ar": {"stringUnit": {"value": "نص " + MARKUP}}}}
    files = {
        'App/<i a="b"> #1/Panel.swift': SOURCE,
        "App/Localizable.xcstrings": json.dumps({"sourceLanguage": "en", "strings": {MARKUP: translation}}),
        "App/Assets.xcassets/trail-map.imageset/map.svg": PICTURE,
        "Icons/own.symbol.svg": PICTURE,
    }
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    clearlabel("report", "--root", tmp_path / "App", "--icons", tmp_path / "Icons", "--output", tmp_path / "page.html")

    page = visit(tmp_path / "page.html")
    expect(page.locator(".stop bdi").first).to_have_text(MARKUP)
    page.locator(".stop a").first.click()
    first = page.locator("article").first
    expect(first.locator("bdi").first).to_have_text(MARKUP)
    page.get_by_label("Language").select_option("ar")
    expect(first.locator("bdi").first).to_have_text("نص " + MARKUP)
    expect(first.locator(".cl button").first).to_have_attribute("aria-label", "نص " + MARKUP)
    expect(first.locator(".cl").first).to_have_attribute("dir", "rtl")
    first.get_by_role("link").first.click()
    expect(page.locator("article:target")).to_have_count(1)

    page.get_by_role("link", name="Summary").click()
    page.get_by_text("Arabic 1").click()
    expect(page.locator(".languages li")).to_contain_text(["Own"])

    expect(page.locator("img, i")).to_have_count(0)
    expect(page.locator("script")).to_have_count(3)
    for selector, name in [(".cl-asset", "backgroundImage"), (".cl-mask", "maskImage")]:
        image = page.locator(selector).first.evaluate(f"element => getComputedStyle(element).{name}")
        assert image.startswith('url("data:image/svg+xml;base64,')


def test_the_apps_words_do_not_turn_the_text_around_them(clearlabel, visit, tmp_path):
    body = 'Button("Save \u202eall") {}.accessibilityLabel("Keep \u202eall")'
    (tmp_path / "Row.swift").write_text(f"import SwiftUI\nstruct Row: View {{ var body: some View {{ {body} }} }}")
    clearlabel("report", "--root", tmp_path, "--output", tmp_path / "page.html")
    page = visit(tmp_path / "page.html")
    leaks = page.evaluate("""() => [...document.querySelectorAll("main :not(pre *)")]
        .filter(element => [...element.childNodes].some(node => node.data?.includes("\u202e")))
        .map(element => element.childNodes.length > 1 || getComputedStyle(element).unicodeBidi !== "isolate")""")
    assert len(leaks) > 5
    assert not any(leaks)
