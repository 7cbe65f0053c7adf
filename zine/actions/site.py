"""Makes the web site, from what has been published."""

from zine.actions.outcome import Done, Output
from zine.mailing.site import SITE
from zine.mailing.site.issues import shown_records
from zine.mailing.site.pages import FRONT_PAGE, site_files
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.losses import refuse_lost_issues
from zine.source.mistakes import Findings, Refusal
from zine.source.writing import erase, write_file


def make_site(folder: Folder, findings: Findings) -> Done:
    out = folder.build_folder(SITE)
    if out.is_symlink():
        message = "This is a link, and the site would replace all that it leads to. Delete it."
        raise Refusal.of(message, out)
    with folder.locked():
        refuse_lost_issues(folder)
        made = site_files(folder, findings)
        files = {name: each.encode() if isinstance(each, str) else each for name, each in made}
        # What an earlier run left may since have been withdrawn or held back. A host's own
        # files, such as `.git`, are hidden.
        for path in [each for each in out.glob("[!.]*") if each.name not in files]:
            erase(path)
        for name, content in files.items():
            # A file that keeps its date need not be uploaded again.
            if not (out / name).is_file() or (out / name).read_bytes() != content:
                write_file(out / name, content)
    count = len(shown_records(folder))
    said = [f"The web site has {plural(count, 'issue')}. Upload the whole of {out}."]
    if held := list(folder.records)[count:]:
        said.append(f"Held back: {'issues' if held[1:] else 'issue'} {listed(held)}.")
    return Done(*said, files=[Output(out / FRONT_PAGE, "its front page")])
