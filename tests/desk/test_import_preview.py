import lxml.html


def test_the_preview_asks_about_a_total_and_can_leave_out_any_row(ed, client):
    send = client.form("/readers/import", "import")
    sheet = b"Name,E-mail,Credit\nAnn,ann@example.org,1\nBob,bob@example.org,2\nRAZEM,,7\n"
    fields = {"file": ("list.csv", sheet.replace(b",1", b",lots"))}

    def preview():
        return lxml.html.fromstring(send(action="/readers/import/preview", **fields)["html"])

    assert "mend it in your spreadsheet" in preview().text_content()
    fields["file"] = ("list.csv", sheet)
    assert "may be a total" in preview().text_content()
    assert preview().xpath("//*[@id='import-readers']//td[6]/text()") == ["e-mail", "e-mail"]
    (bob,) = preview().xpath("//*[@aria-label='Leave out Bob']/@name")
    fields |= {"row:4": "skip", bob: "skip"}
    send(**fields, seen=preview().xpath("//input[@name='seen']/@value")[0])
    assert ed.balances() == {"Ann": "1.00"}
