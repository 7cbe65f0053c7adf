"""What the editor has chosen about an import, and what it has to ask or tell them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from zine.source.mistakes import Findings, Mistake, suggest
from zine.source.remedies import Remedy
from zine.source.schema import slug


class Topic(NamedTuple):
    """Such as `row` 12, or the `status` called "life". At the command line it is a flag."""

    kind: str
    subject: str = ""


KINDS = ("encoding", "sheet", "after", "column", "row", "status", "rate", "balances")
ENCODING, SHEET, AFTER, BALANCES = map(Topic, ("encoding", "sheet", "after", "balances"))
# Answers about a row.
SKIP, KEEP, SAME = "skip", "keep", "same"


def row_topic(line: int) -> Topic:
    return Topic("row", str(line))


def status_topic(word: str) -> Topic:
    return Topic("status", slug(word) or word)


@dataclass(frozen=True)
class Choices:
    answers: Mapping[Topic, str] = field(default_factory=dict)
    verbatim: bool = False
    # Readers who are on the list already are changed to match their rows.
    update: bool = False

    def with_answer(self, topic: Topic, answer: str) -> "Choices":
        """Lines and columns of another sheet are not the same ones."""
        kept = {
            earlier: said
            for earlier, said in self.answers.items()
            if not (topic == SHEET and SHEET in self.answers and earlier.kind in ("column", "row"))
        }
        return replace(self, answers={**kept, topic: answer})


@dataclass(frozen=True)
class Question:
    topic: Topic
    line: int
    text: str
    # Each answer, and what it means. With none, the answer is a number.
    options: Mapping[str, str]
    answer: str = ""


class Review(Findings):
    """Nothing is imported while it has a mistake or an open question."""

    def __init__(self, path: Path, choices: Choices) -> None:
        super().__init__()
        self.path, self.choices = path, choices
        self.questions: dict[Topic, Question] = {}

    @property
    def open_questions(self) -> list[Question]:
        return [each for each in self.questions.values() if not each.answer]

    def answer(self, topic: Topic) -> str:
        return self.choices.answers.get(topic, "")

    def ask(self, topic: Topic, line: int, text: str, options: Mapping[str, str]) -> str:
        """The answer, or "" until there is one."""
        answer = self.answer(topic)
        if answer and options and answer not in options:
            self.mistake(line, f"'{answer}' is not an answer here. {suggest(answer, options)}")
            answer = ""
        self.questions.setdefault(topic, Question(topic, line, text, options, answer))
        return answer

    def mistake(self, line: int, message: str) -> None:
        self.add(Mistake(message, self.path, line))

    def warning(self, line: int, message: str, *remedies: Remedy) -> None:
        self.warn(Mistake(message, self.path, line, remedies=remedies))
