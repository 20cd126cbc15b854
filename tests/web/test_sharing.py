"""Links, game codes and results, into the page and out of it."""

from euchre import gamecode
from euchre.rules import Rules
from euchre_host.lab.browser import wait_until_ready
from euchre_sim.autoplay import choose_row
from support.page import IN_A_BROWSER, PHONE, choose, paste, press, same_pixels, wait_for_screen

pytestmark = IN_A_BROWSER

CODE, OTHER = gamecode.encode(Rules("cutthroat"), 77), "000-003-00N"
# Lays `added` over each report that the game makes.
REPORTS = """
window.added = {};
const parse = JSON.parse;
JSON.parse = (text) => (text.includes('"resting"') ? { ...parse(text), ...added } : parse(text));
"""


def playing(twin, code):
    twin.play_code(code)
    twin.settle()
    return twin


def test_a_link_starts_its_deals_and_asks_before_replacing_others(visit, twin):
    page = visit(f"#CODE={CODE.lower()}")
    assert same_pixels(page, playing(twin, CODE))
    assert "#" not in page.url
    page.evaluate(f"location.hash = 'code={OTHER}'")
    wait_for_screen(page, "confirm")
    wait_for_screen(visit(f"?from=chat&Code={OTHER}"), "confirm")


def test_a_link_opens_its_challenge_which_links_to_itself(visit, served):
    page = visit("#challenge=127", permissions=["clipboard-read", "clipboard-write"])
    wait_for_screen(page, "challenge-table")
    assert "#" not in page.url
    page.click("text=Link to these deals")
    assert "Link copied" in page.inner_text("#notice:visible")
    assert page.evaluate("navigator.clipboard.readText()") == f"{served[1]}#challenge=127"


def test_a_link_opens_a_question_for_expert_and_an_impossible_one_is_refused(visit, served):
    link = "#ask=9CJCKHJSAS-9S-0-0-0-1-9-7"
    page = visit(link, permissions=["clipboard-read", "clipboard-write"])
    wait_for_screen(page, "answer")
    page.click("text=Link to this hand")
    assert "Expert's answer" in page.inner_text("#notice:visible")
    assert page.evaluate("navigator.clipboard.readText()") == served[1] + link
    page.evaluate("location.hash = 'ask=9C9CKHJSAS-9S-0-0-0-1-9-7'")
    page.wait_for_selector("#notice:has-text('not valid')")


def test_a_malformed_code_gives_a_message_with_no_markup_which_goes_at_the_next_move(visit, twin):
    page = visit("#code=<img src=x id=planted>")
    assert "not valid" in page.inner_text("#notice")
    assert "planted" not in page.content()
    press(page, twin, "down")
    assert page.is_hidden("#notice")


def test_the_link_is_copied_and_says_so_and_enter_still_plays(visit, twin, served):
    page = visit(script=REPORTS, permissions=["clipboard-read", "clipboard-write"])
    assert page.is_disabled("#link")
    press(page, twin, "ok")
    page.click("#link")
    assert "Link copied" in page.inner_text("#notice:visible")
    game = twin.app.session.game
    assert (
        page.evaluate("navigator.clipboard.readText()") == f"{served[1]}#code={gamecode.encode(game.rules, game.seed)}"
    )
    page.evaluate("skipped += 1000; added = { share: 'Challenge 10: 92', link: 'challenge=10' }")
    page.keyboard.press("Enter")
    twin.keys("ok")
    assert same_pixels(page, twin)
    assert page.is_hidden("#notice")

    page.click("text=Share this result")
    assert "Result copied" in page.inner_text("#notice:visible")
    assert page.evaluate("navigator.clipboard.readText()") == f"Challenge 10: 92 {served[1]}#challenge=10"


def test_a_phone_shares_the_link_and_shows_it_if_nothing_else_works(visit, served):
    page = visit(f"#code={CODE}", "navigator.share = async (what) => { window.shared = what; };", **PHONE)
    link = f"{served[1]}#code={CODE}"
    page.tap("#link")
    assert "Shared" in page.inner_text("#notice:visible")
    assert page.evaluate("shared.url") == link
    page.evaluate("() => { navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    page.tap("#link")
    page.wait_for_selector(f"#notice:has-text('{link}')")


def test_a_code_is_typed_on_its_screen_or_pasted_anywhere(visit, twin):
    page = visit()
    choose(page, twin, "friends", "code")
    page.keyboard.type("x")
    page.keyboard.press("Backspace")
    page.keyboard.type(CODE.lower().replace("-", " ") + "\n")
    wait_for_screen(page, "table")
    assert same_pixels(page, playing(twin, CODE))
    paste(page, "a shopping list")
    assert "not a game code" in page.inner_text("#notice:visible")
    paste(page, f"Try these deals! https://example.org/euchre/#code={OTHER}\n")
    wait_for_screen(page, "confirm")
    assert page.is_hidden("#notice")


def test_a_phones_keyboard_has_a_form_for_a_code(visit, make_twin):
    page, twin = visit(**PHONE), make_twin(wide=False, tapping=True)
    page.tap("#enter")
    page.keyboard.type(CODE[:-1] + "\n")
    assert "not a game code" in page.inner_text("#fault:visible")
    page.keyboard.type(CODE[-1] + " \n")
    wait_for_screen(page, "table")
    assert same_pixels(page, playing(twin, CODE))
    assert page.evaluate("document.activeElement.tagName") == "CANVAS"


def test_the_link_waits_while_people_share_the_handheld(visit, twin, saves):
    twin.app.people = 0b0101
    choose_row(twin, "new-game")
    page = visit(stored=saves)
    wait_until_ready(page)
    assert page.get_attribute("canvas", "data-screen") == "hand-over"
    assert page.is_disabled("#link")


def test_today_is_by_the_local_date_and_changes_at_midnight(visit, twin):
    script = "calendar = '2027-03-15T23:59';"  # the day after the clocks go forward
    page = visit(script=script, timezone_id="America/Los_Angeles")
    assert page.get_attribute("canvas", "data-today") == "81"
    page.evaluate("calendar = '2027-03-16T00:01'")
    press(page, twin, "down")
    assert page.get_attribute("canvas", "data-today") == "82"


def test_closing_the_share_sheet_copies_nothing_and_a_result_goes_with_its_words(visit, served):
    closed = "navigator.share = async () => { throw new DOMException('', 'AbortError'); };"
    page = visit(
        f"#code={CODE}", REPORTS + closed + "navigator.clipboard.writeText = () => (window.copied = 1);", **PHONE
    )
    page.tap("#link")
    assert page.is_hidden("#notice")
    page.evaluate(
        "() => { added = { share: 'Challenge 10: +3' }; navigator.share = async (what) => (window.shared = what); }"
    )
    page.tap("[data-key=down]")
    page.tap("text=Share this result")
    assert "Shared" in page.inner_text("#notice:visible")
    assert page.evaluate("[shared, window.copied]") == [
        {"text": "Challenge 10: +3", "url": f"{served[1]}#code={CODE}"},
        None,
    ]
