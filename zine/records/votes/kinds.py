"""The three kinds of record that take votes."""

from zine.records.kind import Kind
from zine.records.votes import awards, awards_sheet, poll, poll_sheet, survey, survey_sheet

SURVEY = Kind(
    "Players' ratings of games or variants, with a ballot",
    survey.page,
    lambda _: survey.SHOWS,
    survey_sheet.take_votes,
)
AWARDS = Kind(
    "Nominations, a ballot, the winners and the teller's report",
    awards.page,
    lambda _: awards.SHOWS,
    awards_sheet.take_votes,
)
POLL = Kind(
    "A poll of zines, subzines and gamesmasters, with a ballot",
    poll.page,
    lambda _: poll.SHOWS,
    poll_sheet.take_votes,
)
