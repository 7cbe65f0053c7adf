"""The web site. Its words come from the pages that publishing kept, and its maps from the seals."""

from zine.source.schema import slug

# Its folder in `build/`.
SITE = "site"


def issue_address(name: str, kind: str = "html") -> str:
    return f"issue-{slug(name)}.{kind}"
