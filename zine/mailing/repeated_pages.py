"""Shows a PDF's pages many times over, as a print run does.

Each showing needs an object of its own. Through pikepdf those were most of a run's time and
memory, so they are added as an update to the saved file (ISO 32000-1, 7.5.6).
"""

import io
from collections.abc import Sequence
from itertools import accumulate

import pikepdf


def with_pages_in_order(pdf: bytes, order: Sequence[int]) -> bytes:
    """`pdf` has one list of pages and no object streams. `order` counts its pages from 0."""
    with pikepdf.open(io.BytesIO(pdf), inherit_page_attributes=False) as saved:
        pages = [page.unparse(resolved=True) for page in saved.Root.Pages.Kids.as_list()]
        tree, first = saved.Root.Pages.objgen[0], int(saved.trailer.Size)
        saved.trailer.Size = first + len(order)
        saved.trailer.Prev = int(pdf.rpartition(b"startxref")[2].split()[0])
        trailer = saved.trailer.unparse()
    kids = b"\n".join(b"%d 0 R" % (first + at) for at in range(len(order)))
    bodies = {tree: b"<< /Type /Pages /Count %d /Kids [%b] >>" % (len(order), kids)}
    bodies.update(enumerate(map(pages.__getitem__, order), first))
    objects = [b"%d 0 obj\n%b\nendobj\n" % each for each in bodies.items()]
    *offsets, end = accumulate(map(len, objects), initial=len(pdf))
    own, *rest = (b"%010d 00000 n \n" % offset for offset in offsets)
    table = b"xref\n0 1\n0000000000 65535 f \n%d 1\n%b%d %d\n" % (tree, own, first, len(order))
    ending = b"trailer\n%b\nstartxref\n%d\n%%%%EOF\n" % (trailer, end)
    return b"".join([pdf, *objects, table, *rest, ending])
