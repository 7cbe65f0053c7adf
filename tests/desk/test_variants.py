"""Variants at the desk: two sittings in a real browser, and the forms' refusals without one."""

from editor import CHECKOUT
from PIL import Image
from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)>{{7*7}}"
FILE = "assets/variants/isles.yaml"
RULES, RESULTS = "/games/alba/rules", "/games/alba/results"


def test_an_editor_writes_a_variant_plays_it_and_amends_it(ed, desk_at):
    desk = desk_at(ed.root)
    page, text = desk.page, desk.field(f"The text of {FILE}")
    desk.go("Variants")
    desk.shows("7 players, 16 powers")
    desk.look("variants")
    desk.fill({"Name": "Isles"})
    with page.expect_navigation():
        page.keyboard.press("Enter")
    desk.click("Enlarge the map")
    desk.shows("Moo", "#enlarged")
    desk.look("enlarged")
    page.keyboard.press("Escape")
    sound = text.input_value()

    text.fill(sound.replace("[A Ash, F Ald]", "[A Ash, F Aldd]"))
    page.keyboard.press("Control+s")
    expect(page.locator(".lines .mistake")).to_contain_text("F Aldd")
    desk.look("variant-mistake")
    text.fill(sound)
    page.keyboard.press("Control+s")
    expect(page.locator(".map")).to_be_visible()

    desk.field("A picture of the board").set_input_files(CHECKOUT / "docs/pages.png")
    desk.press("Keep the picture", "map: pages.png")
    assert (ed.root / "assets/variants/pages.png").exists()

    desk.go("Start a game of it")
    desk.fill({"Name": "alba"})
    desk.press("Start the game", "Started Alba")
    desk.go("Rules", "See the variant")

    # Its map becomes the editor's own picture, which the desk's content policy must let through.
    Image.new("RGB", (600, 400), "wheat").save(ed.root / "assets/variants/isles.png")
    spaces = ["Ash", "Ald", "Bir", "Bay", "Ced", "Cov", "Moo", "Hea", "Fen", "Mer"]
    places = "".join(
        f"  {at}: [{50 + 55 * n}, {60 + n % 3 * 130}]\n" for n, at in enumerate(spaces)
    )
    text.fill(f"{sound}map: isles.png\npositions:\n{places}")
    page.keyboard.press("Control+s")
    desk.shows("Alba has the old rules")
    desk.look("variant")
    desk.click("Apply to the game")
    desk.press("Apply them", "Alba now has the variant", "#ask")
    assert ed.read("games/alba/variant/isles.yaml") == ed.read(FILE)
    expect(page.locator(".urgent")).to_have_count(0)


def test_intimate_from_the_start_to_the_auction(ed, desk_at):
    desk = desk_at(ed.root)
    desk.go("Games")
    desk.fill({"Name": "alba", "Variant": "dilatory"})
    expect(desk.page.locator(".caveat:visible")).to_contain_text("Dilatory is a reconstruction")
    desk.look("new-dilatory")
    desk.fill({"Variant": "intimate", "One home country": "England"})
    expect(desk.page.locator(".caveat:visible")).to_have_count(0)
    desk.click("Start the game")
    expect(desk.field("The other")).to_be_focused()
    desk.look("new-intimate")
    desk.fill({"The other": "Turkey"})
    desk.press("Start the game", "The home countries are England and Turkey")

    ed.orders(Turkey="Russia 9, France 3")
    desk.go("Orders")
    desk.shows("England has 20 credits")
    desk.fill({"Paste the letter, just as it came": "France 8, Russia 5"})
    desk.shows("That is 13 in all", "#preview")
    desk.press("File the letter", "Filed")
    desk.look("bids")
    desk.go("Results")
    expect(desk.page.locator(".print tr", has_text="France")).to_have_text("France83England")
    desk.shows("England has 12 credits, and runs France.")
    desk.unfold("Change the position")
    desk.fill({"Add": "England: 5 credits", "The reason for the change, for print": "A bonus"})
    desk.look("auction")
    desk.press("Change the position", "England has 25 credits")


def test_a_letter_for_several_powers_and_who_plays_them(ed, client):
    ed.readers()
    client.ok("/games", "new", name="alba", variant="active-neutrals")
    orders = client.page("/games/alba").text_content()
    assert "Active Neutrals is a reconstruction. No copy" in orders
    assert "the orders of Austria, Belgium and Portugal" in orders
    client.ok("/games/alba", "letter", text="A Vie-Gal\nBelgium: A Bel-Pic")
    assert "Bel-Pic" in client.page(RESULTS).text_content().replace("–", "-")

    client.ok("/games/alba/players", "players", **{"seat-1": "ann-example"})
    merged = {"played_by.england": "France", "played_by.greece": "France"}
    assert client.refused(RULES, "options", **merged) == [
        ("options.played_by.england", "Ann Example is named for England. Take that name off first.")
    ]
    client.ok(RULES, "options", victory_by="power", **{"played_by.spain": "Spain"})
    client.ok("/games/alba/players", "players", **{"seat-7": "bob-sample"})
    assert "Spain: bob-sample" in ed.read("games/alba/game.yaml")
    client.ok(RESULTS, "seal")
    assert "has begun" in client.refused(RULES, "options", **{"played_by.spain": ""})[0][1]


def test_options_the_switch_and_the_board(ed, client):
    ed.game(None, "--variant", "dilatory")
    before = ed.sources()
    faults = client.refused(RULES, "options", victory="lots", last_year="1900", safe="Atlantis")
    assert {key for key, _ in faults} == {"options.victory", "options.last_year", "options.safe"}
    assert ed.sources() == before and not client.page(RESULTS).xpath("//*[@id='switching']")

    client.ok(
        RULES, "options", chooser="gm", safe="Par, Lon", victory="centres: 20, wiped out: yes"
    )
    results = client.page(RESULTS)
    assert "“Name the space”" in results.text_content()
    assert "Paris" not in results.xpath("//option/@value")
    assert client.refused(RESULTS, "switch", space="")[0][0] == "space"
    client.ok(RESULTS, "switch", space="Burgundy")
    assert "choice of the GM, Burgundy becomes a supply" in client.page(RESULTS).text_content()
    client.ok(RESULTS, "seal")

    assert "alter the result" in client.refused(RULES, "options", victory="4")[0][1]
    assert "rules are amended" in client.ok(RULES, "options", last_year="1907")
    assert "1907" in ed.ok("status").out
    assert "wiped out: yes" in ed.read("games/alba/game.yaml")
    said = client.ok(RESULTS, "edit", add="centre: Pic\narmy border: Lon-Bel", why="A tunnel")
    assert "Picardy is now a" in said and "Armies may now pass" in said


def test_a_game_without_its_copy_and_text_that_stays_text(ed, client):
    ed.issue(1, "notice: Hello")
    assert client.refused("/variants", "new", name="standard")[0][0] == "name"
    client.ok("/variants", "new", name="isles", extends="elimination")
    ed.edit(FILE, "title: Isles", f'title: "{HOSTILE}"\nreconstruction: "{HOSTILE}"')
    ed.append(FILE, f'designer: "{HOSTILE}"\nrules: ["{HOSTILE}"]\n')
    ed.game(None, "--variant", "isles")
    (ed.root / "games/alba/variant/isles.yaml").unlink()
    trouble = client.page("/games/alba")
    assert "“Apply to the game”" in trouble.text_content()
    assert trouble.xpath("//a[.='See the variants']/@href") == ["/variants"]
    client.ok("/variants", "apply")
    client.ok("/issue", "explaining", entry="rules:alba")
    assert "- rules: alba" in ed.read("issues/1/issue.yaml")
    for path in ("/games", "/games/alba", RULES, "/variants", "/variants/isles"):
        page = client.page(path)
        assert HOSTILE in page.text_content() and not page.xpath("//*[@onerror]"), path


def test_a_game_in_play_is_adopted(ed, desk_at):
    desk = desk_at(ed.root)
    desk.go("Games")
    desk.page.get_by_text("It is already in play").click()
    desk.fill({"Name": "alba", "Next to be played": "Autumn 1905"})
    desk.fill({"Units": "England: F Nth, A Yorks\nRussia: F StP(nc), A Nowhere"})
    desk.fill({"Centres": "england: London, Edi\n\nRussia: StP"})
    desk.click("Start the game")
    desk.shows("Nowhere", ".field:has(#new-units) .fault")
    desk.look("adopting")
    desk.fill({"Units": "England: F Nth, A Yor\nRussia: F StP(nc)"})
    desk.press("Start the game", "Started Alba")
    shown = ed.json("game", "show", "alba")
    assert (shown["phase"], shown["units"]["Russia"]) == ("F1905M", ["F stp/nc"])
    assert shown["centres"] == {"England": ["edi", "lon"], "Russia": ["stp"]}


def test_only_an_auction_has_the_hint_on_bidding(ed, client):
    ed.game(None, "--variant", "intimate", "--seats", "England,Turkey")
    assert "England has 20 credits. Bids are" in client.page("/games/alba").text_content()
    ed.ok("adjudicate", "alba", "--seal")
    assert "Bids are" not in client.page("/games/alba").text_content()


def test_a_game_with_its_own_ruleset_keeps_its_settings_when_its_options_are_saved(ed, client):
    ed.game(None, "--variant", "downfall")
    ed.append("games/alba/game.yaml", "options:\n  settings: {garrisons stack: no}\n")
    assert client.page("/games/alba/rules").status == 200
    client.ok("/games/alba/rules", "options", last_year="3030")
    saved = ed.read("games/alba/game.yaml")
    assert "3030" in saved and "garrisons stack: no" in saved
