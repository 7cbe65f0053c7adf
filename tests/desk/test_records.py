from playwright.sync_api import expect


def test_an_editor_starts_a_poll_uploads_votes_and_adds_its_ballot(ed, desk_at):
    ed.issue(1)
    desk = desk_at(ed.root)
    desk.open("records")
    desk.field("Of").select_option("poll")
    with desk.page.expect_navigation():
        desk.click("Start the record")
    votes = ed.write("votes.csv", "Voter,Zine,Rating\nAnn Example,The Late Edition,9\n")
    desk.field("A spreadsheet of votes").set_input_files(votes)
    desk.click("Add the votes")
    expect(desk.page.locator("#printed")).to_contain_text("The Late Edition")
    desk.look("record")

    desk.go("Issue")
    desk.page.locator("#recording summary").click()
    desk.field("The record").select_option("record:poll/ballot")
    desk.press("Add the record", "Added")
    assert "show: ballot" in ed.read("issues/1/issue.yaml")
