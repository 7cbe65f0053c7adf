"""Keeps a tagged PDF's structure true as pieces are pasted in and pages are taken out."""

import pikepdf


def is_tagged(pdf: pikepdf.Pdf) -> bool:
    return pikepdf.Name.StructTreeRoot in pdf.Root


def _parts(pdf: pikepdf.Pdf) -> list[pikepdf.Object]:
    """In reading order. WeasyPrint lets none run over from one page to the next."""
    return list(pdf.Root.StructTreeRoot.K[0].K.as_list())


def _put_in_order(pdf: pikepdf.Pdf, parts: list[pikepdf.Object]) -> None:
    """Those of a page that has gone are dropped."""
    places = {page.obj.objgen: place for place, page in enumerate(pdf.pages)}
    kept = [part for part in parts if part.Pg.objgen in places]
    pdf.Root.StructTreeRoot.K[0].K = sorted(kept, key=lambda part: places[part.Pg.objgen])


def add_tag(pdf: pikepdf.Pdf, page: pikepdf.Page) -> int:
    """For one more piece at the end of the page. Returns the number with which to mark it."""
    tree = pdf.Root.StructTreeRoot
    parents = pikepdf.NumberTree(tree.ParentTree)
    if pikepdf.Name.StructParents not in page.obj:
        page.obj.StructParents = max(parents.keys()) + 1
    key = int(page.obj.StructParents)
    marked = list(parents[key].as_list()) if key in parents else []
    part = pikepdf.Dictionary(
        Type=pikepdf.Name.StructElem, S=pikepdf.Name.Div, P=tree.K[0], Pg=page.obj, K=[len(marked)]
    )
    parents[key] = pikepdf.Array([*marked, tag := pdf.make_indirect(part)])
    _put_in_order(pdf, [*_parts(pdf), tag])
    return len(marked)


def _has_content(tag: pikepdf.Object | int) -> bool:
    return isinstance(tag, int) or any(map(_has_content, tag.get("/K") or ()))


def drop_blank_pages(pdf: pikepdf.Pdf) -> list[int]:
    """A running head is not content. Returns where the other pages were."""
    pages, parts = [page.obj for page in pdf.pages], _parts(pdf)
    filled = {part.Pg.objgen for part in parts if _has_content(part)}
    kept = [place for place, page in enumerate(pages) if page.objgen in filled]
    targets = list(pikepdf.NameTree(pdf.Root.Names.Dests).values())
    for place in sorted(set(range(len(pages))) - set(kept), reverse=True):
        for target in (each for each in targets if each[0].objgen == pages[place].objgen):
            target[0] = pages[min(kept, key=lambda other: abs(other - place))]
        del pdf.pages[place]
    _put_in_order(pdf, parts)
    return kept
