import io

import pikepdf
import pypdfium2
from hypothesis import given, settings
from hypothesis import strategies as st

from zine.mailing.repeated_pages import with_pages_in_order


@settings(max_examples=20)
@given(st.lists(st.integers(0, 3), min_size=1, max_size=40))
def test_two_readers_find_the_pages_in_order_with_nothing_to_repair(order):
    with pikepdf.new() as pdf:
        for number in range(4):
            pdf.add_blank_page(page_size=(100 + number, 100))
        pdf.save(saved := io.BytesIO())
    repeated = with_pages_in_order(saved.getvalue(), order)
    with pikepdf.open(io.BytesIO(repeated), attempt_recovery=False) as pdf:
        assert [page.MediaBox[2] - 100 for page in pdf.pages] == order
        assert not pdf.get_warnings()
    with pypdfium2.PdfDocument(repeated) as pdf:
        assert [page.get_width() - 100 for page in pdf] == order
