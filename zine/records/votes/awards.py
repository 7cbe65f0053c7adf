"""The awards' pages: the call for nominations, the ballot, and the winners."""

from collections import Counter
from datetime import date

from zine.blocks.records import Choices, Placing, Tally
from zine.blocks.text import Block, Paragraph, paragraphs
from zine.records.kind import Request
from zine.records.names import by_surname, by_title
from zine.records.page import Page
from zine.records.votes.ballots import Ballot
from zine.records.votes.categories import AwardsFile, Category, Contest, Contests, Nominee
from zine.records.votes.wording import addressee, instructions, page_wanted, tellers_report, turnout
from zine.source.dates import long_date
from zine.source.english import listed, plural, sentence

SHOWS = {"ballot": "Ballot", "nominations": "Call for nominations"}


def _tally(contest: Contest, ballots: list[Ballot], minimum: int) -> Tally:
    category, counts = contest.category, Counter[Nominee | str]()
    for mark in (mark for each in ballots for mark in each.marks if mark.topic == category.name):
        counts[contest.candidate(mark.value)] += 1
    if not counts:
        return Tally(category.name, (), "No votes, and so no award.")
    # All who are level with the last winner win too.
    enough = counts.most_common(category.winners)[-1][1]
    placings = [
        Placing(each.name, each.citation, votes, votes >= enough)
        if isinstance(each, Nominee)
        else Placing(contest.names.printed(each), "", votes, votes >= enough)
        for each, votes in counts.items()
        if votes >= min(enough, minimum)
    ]
    order = by_surname if category.people else by_title
    placings.sort(key=lambda each: (-each.votes, order(each.name), each.citation))
    return Tally(category.name, tuple(placings))


def _results(contests: Contests) -> list[Block]:
    file, count = contests.file, contests.count()
    others = f"Other candidates are listed if they had at least {plural(file.minimum, 'vote')}."
    return [
        Paragraph(f"Winners are starred. {others}"),
        *(_tally(contest, count.counted, file.minimum) for contest in contests.all.values()),
        *tellers_report(file, Paragraph(turnout(count)), *paragraphs(file.report)),
    ]


def _choices(category: Category) -> Choices:
    names = tuple((each.name, each.citation) for each in category.nominees)
    how_many = "one" if category.winners == 1 else f"up to {category.winners}"
    return Choices(category.name, f"Vote for {how_many}.", names, category.winners)


def _ballot(request: Request, file: AwardsFile) -> list[Block]:
    rules = (
        "Tick your choices, or write in others. You may skip a category, and too many names spoil "
        "only that one. If you vote twice, your last ballot counts. Only those who have played by "
        "post are eligible."
    )
    return [
        *instructions(request, file, rules, "I have played by post."),
        *map(_choices, file.categories),
    ]


def _nominations(request: Request, file: AwardsFile) -> list[Block]:
    due = file.nominations_due or date((file.year or request.day.year) + 1, 1, 31)
    blocks: list[Block] = [
        Paragraph(
            "Send nominations, proposals for new categories and pledges to print the ballot to "
            f"{addressee(file)}, by {long_date(due, request.folder.settings.country)}."
        )
    ]
    for category in file.categories:
        winners = f" ({category.winners} winners)" * (category.winners > 1)
        so_far = "; ".join(each.label for each in category.nominees) or "No nominations yet"
        blocks.append(Paragraph(sentence(so_far), f"{category.name}{winners}:"))
    if file.pledges:
        blocks.append(Paragraph(sentence(f"The ballot will appear in {listed(file.pledges)}")))
    return blocks


def page(request: Request) -> Page:
    contests = Contests(request)
    file, show = contests.file, page_wanted(request, SHOWS)
    title = file.title or f"The {file.year or 'hobby'} awards"
    if not file.categories:
        message = "There are no categories yet. List them under `categories`."
        request.findings.warn(request.document.mistake(("categories",), message))
    if show == "results":
        return Page(title, tuple(_results(contests)))
    blocks = (_ballot if show == "ballot" else _nominations)(request, file)
    return Page(f"{title}: {show}", tuple(blocks))
