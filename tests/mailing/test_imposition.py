import io

import pikepdf

from zine.mailing.imposition import make_booklet


def test_every_side_of_a_booklet_says_that_it_is_a_page():
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(issue := io.BytesIO())
    content = make_booklet(issue.getvalue(), "short edge").content
    with pikepdf.open(io.BytesIO(content)) as pdf:
        keys = {key for side in pdf.Root.Pages.Kids for key in side.as_dict()}
    assert keys == {"/Type", "/Parent", "/MediaBox", "/Contents", "/Resources"}
