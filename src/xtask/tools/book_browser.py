"""Reads the built book in headless Chromium, as a visitor would. It needs no server or network."""

import argparse
import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

BOOK = Path(__file__).resolve().parents[3] / "mdbook/book"
QUESTIONS = {
    "Why is the subclass's __radd__ tried first?": "operators",
    "When does a comprehension get its own frame?": "scopes",
    "What happens between gen.throw() and the sub-iterator?": "generators",
    "Why did this call deoptimise?": "specialisation",
}
VIEWS = {
    "front": "index.html",
    "map": "Objects/abstract.c.html#map",
    "reading": "Python/bytecodes.c.html#CALL_PY_EXACT_ARGS",
    "stepper": "guide/specialisation.html",
}
PHONE, DESK = 390, 1280


def visit(page: Page, address: str) -> None:
    page.goto(f"{BOOK.as_uri()}/{address}")


def search(page: Page, words: str) -> Locator:
    """Returns the links of the results."""
    visit(page, "index.html")
    page.keyboard.press("s")
    page.locator("#mdbook-searchbar").fill(words)
    page.keyboard.press("End")
    expect(page.locator("#mdbook-searchresults-header")).to_contain_text(words)
    return page.locator("#mdbook-searchresults a")


def an_opcode_leads_to_its_rust_and_its_case(page: Page) -> None:
    search(page, "CALL_PY_EXACT_ARGS").first.click()
    facts = page.locator("#CALL_PY_EXACT_ARGS + .facts")
    expect(page.locator("pre.rust", has_text="fn call_py_exact_args(")).to_be_visible()

    facts.get_by_role("link", name="call_py_exact_args", exact=True).first.click()
    expect(page.locator(".gutter :target")).to_be_in_viewport()
    lines = page.locator("pre.source code").inner_text().splitlines()
    assert "fn call_py_exact_args(" in lines[int(page.url.rpartition("#L")[2]) - 1]

    page.go_back()
    facts.locator("a[href*='cases/']").first.click()
    expect(page.locator("h4:target")).to_be_in_viewport()
    expect(page.locator("h4:target + .caption + pre")).to_contain_text("CALL_PY_EXACT_ARGS")


def an_explanation_steps_forward_and_back(page: Page) -> None:
    visit(page, "guide/specialisation.html")
    page.locator("figure.steps").scroll_into_view_if_needed()
    stepper = page.frame_locator("figure.steps iframe")
    opcode = stepper.locator("#opcode")
    expect(opcode).to_contain_text("CALL_PY_EXACT_ARGS")
    expect(stepper.locator("#events")).to_contain_text("_CHECK_FUNCTION_VERSION")
    expect(stepper.locator("#before")).to_contain_text("<function two>")

    stepper.locator("#next").click()
    expect(opcode).to_contain_text("RESUME")
    page.keyboard.press("ArrowRight")
    expect(opcode).to_contain_text("LOAD_SMALL_INT")
    expect(stepper.locator("#after")).to_contain_text("2")
    page.keyboard.press("ArrowLeft")
    stepper.locator("#back").click()
    expect(opcode).to_contain_text("CALL_PY_EXACT_ARGS")
    # mdBook turns the page on the same keys.
    expect(page).to_have_url(re.compile("specialisation"))


def every_cited_symbol_is_found(page: Page) -> None:
    visit(page, "symbols.html")
    addresses = page.locator("td:first-child a").evaluate_all(
        "links => links.map(link => link.getAttribute('href'))"
    )
    assert len(addresses) >= 4000
    # One is an English word, which mdBook itself does not index.
    for symbol in "list_insert_impl", "at":
        search(page, symbol).first.click()
        expect(page.locator("main :target")).to_contain_text(symbol)
        expect(page.locator("main :target")).to_be_in_viewport()
    search(page, "frame")
    unfound = page.evaluate(
        "all => all.filter(it => !symbolsNamed(it.split('#')[1]).has(it))", addresses
    )
    assert not unfound, unfound


def each_question_is_one_search_or_one_click_away(page: Page) -> None:
    for question, chapter in QUESTIONS.items():
        answer = re.compile(rf"guide/{chapter}\.html.*#wh")
        expect(search(page, question).first).to_have_attribute("href", answer)
        visit(page, "index.html")
        page.locator("main").get_by_role("link", name=question).click()
        expect(page.locator("h2:target")).to_have_text(question)


def no_page_is_wider_than_a_phone(page: Page) -> None:
    page.set_viewport_size({"width": PHONE, "height": 800})
    for address in [*VIEWS.values(), "opcodes.html", "builtins.html", "guide/flow-graph.html"]:
        visit(page, address)
        excess = page.locator("#mdbook-content").evaluate("it => it.scrollWidth - it.clientWidth")
        assert excess <= 0, (address, excess)


TESTS: list[Callable[[Page], None]] = [
    an_opcode_leads_to_its_rust_and_its_case,
    an_explanation_steps_forward_and_back,
    every_cited_symbol_is_found,
    each_question_is_one_search_or_one_click_away,
    no_page_is_wider_than_a_phone,
]


def photograph(browser: Browser, folder: Path) -> None:
    schemes: list[Literal["light", "dark"]] = ["light", "dark"]
    for scheme in schemes:
        for width in DESK, PHONE:
            page = browser.new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
            for name, address in VIEWS.items():
                visit(page, address)
                for stepper in page.locator("figure.steps").all():
                    stepper.scroll_into_view_if_needed()
                    expect(stepper.frame_locator("iframe").locator("#opcode")).not_to_be_empty()
                page.screenshot(path=folder / f"{name}-{scheme}-{width}.png")
            page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="take these, and no tests")
    options = parser.parse_args()
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("put chromium on PATH, or name a browser in CHROMIUM")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        if options.screenshots:
            return photograph(browser, options.screenshots)
        errors: list[object] = []
        for test in TESTS:
            page = browser.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            test(page)
            assert not errors, errors
            page.close()
            print("ok", test.__name__)


if __name__ == "__main__":
    main()
