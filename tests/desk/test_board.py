"""The Deadline screen gives only what is so now."""

from contextlib import closing
from dataclasses import replace

import pikepdf
from desk_driver import FormClient

from zine.desk.previews import News, Previewer
from zine.source.mistakes import Mistake


def test_it_gives_the_warnings_and_no_stale_count_of_pages(ed):
    ed.issue(1, "article: blank.md")
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(ed.write("build/1/issue.pdf", b""))
    with closing(Previewer(ed.root.resolve())) as room:
        room.is_open, client = True, FormClient(room)

        def shown(news):
            room.news = news
            page = client.page("/")
            (count,) = page.xpath("//section[h2='Pages']/p[@class='figure']/text()")
            return count, page.get_element_by_id("notes").text_content().strip()

        set_ = News(built=1, warnings=(Mistake("This is empty."),))
        assert shown(set_) == ("1", "This is empty.")
        assert shown(replace(set_, changes=2))[0] == "–"
        assert shown(replace(set_, mistakes=(Mistake("No such file."),)))[0] == "–"
