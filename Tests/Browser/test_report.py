"""The example app's report, used as a person would use it."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 320, "height": 700}
DESK = {"width": 1280, "height": 800}


def entry(page, words):
    return page.locator("article", has=page.locator(".source pre", has_text=words)).last


def drawing(page, words):
    return entry(page, words).locator(".states .cl").first


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def shown(page):
    return page.locator("article:visible")


@pytest.fixture(scope="module")
def findings(clearlabel, example):
    return json.loads(clearlabel("check", *example, "--format", "json"))["findings"]


@pytest.mark.parametrize(("theme", "viewport"), [("Light", DESK), ("Dark", DESK), ("Light", PHONE)])
def test_axe_finds_nothing(visit, report, theme, viewport):
    page = visit(report, viewport=viewport)
    choose(page, theme)
    # Axe passes over what is folded or not laid out.
    page.add_style_tag(content="* { content-visibility: visible !important }")
    screens = page.locator("#index a").all() if viewport == DESK else []
    for link in [*screens, *page.locator(".switches nav a").all()]:
        link.click()
        page.eval_on_selector_all("details", "all => all.forEach(details => { details.open = true })")
        results = Axe().run(page, options={})
        assert results.violations_count == 0, results.generate_report()
        assert "color-contrast" in [rule["id"] for rule in results.response["passes"]]


def test_appearance_follows_the_system_until_it_is_switched(visit, report):
    page = visit(report, "#controls", color_scheme="dark")
    expect(drawing(page, "Start Hike")).to_have_css("background-color", "rgb(0, 0, 0)")
    dark = page.evaluate("getComputedStyle(document.body).backgroundColor")
    choose(page, "Light")
    expect(drawing(page, "Start Hike")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).not_to_have_css("background-color", dark)


def test_platform_switch(visit, report):
    page = visit(report, "#controls")
    expect(drawing(page, '"Delete"')).to_have_text("")
    choose(page, "Mac")
    expect(drawing(page, '"Delete"')).to_have_text("Delete")
    entry(page, '"Delete"').scroll_into_view_if_needed()
    expect(entry(page, '"Delete"')).to_contain_text("“Click Delete”", use_inner_text=True)


def test_type_size_switch_scales_and_resolves_again(visit, report):
    page = visit(report, "#controls")
    statistic = drawing(page, "km long")
    expect(statistic).to_have_css("font-size", "17px")
    expect(statistic.locator("[data-symbol=ruler]")).to_have_count(1)
    choose(page, "AX3")
    expect(statistic).to_have_css("font-size", "40px")
    expect(statistic.locator("[data-symbol=ruler]")).to_have_count(0)


def test_language_switch(visit, report):
    page = visit(report, "#controls")
    page.get_by_label("Language").select_option(label="German")
    expect(entry(page, '"Delete"')).to_contain_text("“Löschen”, button")
    expect(drawing(page, "km long")).to_have_text("[trail kilometres] km lang")
    expect(drawing(page, "km long")).to_have_attribute("lang", "de")
    expect(page.locator(".icon", has_text="trash")).to_contain_text("Löschen")
    page.get_by_label("Search").fill("löschen")
    expect(shown(page)).to_have_count(1)


def test_filters_agree_with_check(visit, report, findings):
    page = visit(report, "#controls")
    total = shown(page).count()
    for name, key, value in [("Rule", "rule", "icon-only-tab"), ("Level", "severity", "error")]:
        page.get_by_role("combobox", name=name).select_option(value)
        places = {f"{f['path']}:{f['line']}:{f['column']}" for f in findings if f[key] == value}
        assert places
        assert set(shown(page).evaluate_all("all => all.map(entry => entry.id)")) == places
        expect(page.get_by_role("status")).to_have_text(f"Showing {len(places)} of {total}")
        page.get_by_role("button", name="Clear filters").click()
        expect(shown(page)).to_have_count(total)

    page.get_by_role("combobox", name="Folder").select_option("Trailhead/Hike")
    expect(page.locator(".view:visible h3")).to_have_text(["HikeView"])
    page.get_by_label("Search").fill("record ROUTE")
    expect(shown(page)).to_have_count(1)


def test_the_summary_leads_to_what_it_counts(visit, report, findings):
    page = visit(report, "#overview")
    unnamed = sum(finding["rule"] == "unnamed-control" for finding in findings)
    page.get_by_role("link", name=f"{unnamed} controls").filter(has_text="Unnamed").click()
    expect(shown(page)).to_have_count(unnamed)
    page.go_back()
    page.get_by_role("link", name="RoundButton shared").click()
    expect(shown(page).first).to_contain_text("built by RoundButton")
    page.go_back()
    unsaid = unnamed + sum(finding["rule"] in ("unspoken-state", "unreachable-control") for finding in findings)
    page.get_by_role("link", name=f"4.1.2 Name, Role, Value {unsaid}").click()
    expect(shown(page)).to_have_count(unsaid)
    page.go_back()
    page.get_by_role("link", name="Faults found").first.click()
    expect(shown(page).first).to_contain_text("unnamed-control")


def test_the_summary_says_what_it_leaves_open(visit, report):
    summary = visit(report, "#overview").locator(".overview")
    expect(summary).to_contain_text("claims no conformance")
    expect(summary.get_by_role("heading", name="Not checked")).to_be_visible()


def test_links_reach_controls_that_a_filter_hides(visit, report):
    page = visit(report, "#controls")
    page.get_by_label("Search").fill("nothing has this")
    page.get_by_role("link", name="Icons", exact=True).click()
    link = page.locator(".icon", has_text="trash").get_by_role("link", name="TrailList.swift")
    address = link.get_attribute("href")
    link.click()
    expect(entry(page, '"Delete"')).to_be_in_viewport()
    expect(entry(visit(report, address), '"Delete"')).to_be_in_viewport()


def test_a_fix_has_a_before_and_an_after(visit, report):
    before, after = entry(visit(report, "#controls"), "Finish Hike").locator(".sides > div").all()
    expect(before.locator(".cl")).to_have_text("")
    expect(after.locator(".cl")).to_have_text("Finish Hike")
    expect(before.locator(".removed")).to_contain_text([".iconOnly"])


def test_keyboard(visit, report):
    page = visit(report, "#controls")
    page.get_by_role("link", name="Icons", exact=True).focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="iPad")).to_be_checked()
    page.get_by_role("combobox", name="Folder").focus()
    page.keyboard.press("Tab")
    # The drawn control comes first in its entry, and must be passed over.
    expect(shown(page).first.get_by_role("link").first).to_be_focused()


def test_nothing_overflows_a_phone(visit, report):
    page = visit(report, viewport=PHONE)
    choose(page, "AX3")
    for link in page.locator(".switches nav a").all():
        link.click()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_findings_are_readable_without_script(visit, report, findings):
    page = visit(report, java_script_enabled=False)
    expect(page.locator(".finding:visible")).to_have_count(len(findings))
    messages = [text.lower().rstrip(".") for text in page.locator(".message").all_text_contents()]
    assert sorted(messages) == sorted(finding["message"].lower() for finding in findings)
    expect(page.locator("form:visible")).to_have_count(0)
    expect(page.locator(".stop").first).to_be_visible()
