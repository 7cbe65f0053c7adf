"""A message names the command that puts a thing right. At the desk, it names the button."""

import re

# The first that the command's words match.
_COMMANDS = {
    "--accept": "Accept the set",
    "--refuse": "Refuse the set",
    "--amends": "It only amends",
    "--withdraw N": "Take back, under Results",
    "--withdraw": "Withdraw, under Headline and press",
    "--again --reader": "Send again to one reader",
    "--currency": "Another currency",
    "post add": "Choose files, under Post",
    "post list --all": "All letters, under Post",
    "post from": "Name the writer",
    "post mark": "Mark as",
    "post rule": "Rule",
    "post dismiss": "Dismiss",
    "post split": "Split",
    "post join": "Join with the next",
    "post trim": "Trim",
    "post move": "Move",
    "post undo": "Undo",
    "post press": "Press sheet",
    "post": "Post",
    "rule": "Rule",
    "orders": "Record the decision, under Results",
    "receipt": "Results",
    "player add": "Name the players",
    "player standby": "Call the standby",
    "player replace": "Replace the player",
    "press": "File the press",
    "propose": "Record the proposal",
    "vote": "Record the vote",
    "report": "Save the report",
    "adjudicate": "Seal this turn",
    "flyer": "Download a flyer",
    "game new": "Start the game",
    "game undo": "Undo",
    "game correct": "Correct this turn",
    "game reopen": "Reopen this turn",
    "game deadline": "Set the deadline",
    "game show": "Results",
    "game edit": "Change the position",
    "game switch": "Name the space, under Results",
    "variant apply": "Apply to the game, under Variants",
    "variant new": "Start the variant",
    "variant": "Variants",
    "records new": "Start the record",
    "records votes": "Add the votes",
    "waiting": "Waiting lists",
    "issue new": "Start the next issue",
    "publish": "Publish",
    "withdraw": "Withdraw",
    "mail": "Send",
    "build": "Download the issue",
    "labels": "Download labels",
    "status": "Deadline",
    "check": "Check the folder",
    "pay": "Book it",
    "ledger": "Book it",
    "subs add": "Add the reader",
    "subs change": "Save the details",
    "subs move": "Save the address",
    "subs remove": "Remove",
    "subs undo-import": "Undo the import",
    "credit": "Readers",
}
_PHRASES = {
    "--accept or --refuse": "accept it, or refuse it",
    "add --namesake": "tick “Another reader has this name”",
    "Add --namesake": "Tick “Another reader has this name”",
    "add --currency and --rate": "open “Another currency”",
    "The set is filed, with queries. “Rule” settles one.": "A query waits for your ruling.",
    "Add --game": "Choose the game",
    "Add --seat": "Choose the seat",
    "This waits in the post. Use “Post”.": "This waits in the post.",
    "or `reopen`": "or “Reopen this turn”",
    "Name a file of letters, or paste one in": "Choose a file, or paste a letter",
    " Name each unclear passage, like 12.3.": "",
    "--received": "“Arrived”",
    "--after N": "“Last issue sent”",
    "add --update": "tick “Update readers who are on the list”",
    "--skip": "“Labels already used”",
    "--line": "its “Reverse”",
    ": --street, --city, --state and --postcode": "",
    " with --add, --remove or --from": "",
    "Run the same command later, without --again": "Send it again later",
    "Put it in the environment variable ZINE_MAIL_PASSWORD": "Type it under “Password”",
    "Under `mail:`, add the `server:` and `user:`": "In Settings, add the server and user",
    "Under `mail:`, add a line like `from: you@example.org`": "Give your address in Settings",
    "in subscribers.yaml": "among the readers",
    "Name a file of orders, or paste it in": "Paste the letter, or choose its file",
    "Name a file of press, or paste it in": "Paste it in",
}
_PATTERNS = {
    r"(is missing or empty)\. Add a line `.*`\.": r"\1. Fill it in.",
    r"Add `- game: (.+)`\.": "Add it to the contents.",
    r"Add `deadline:`\.": "Give the issue one.",
}


def _button(found: re.Match[str]) -> str:
    command = found[2].removeprefix("zine ")
    for words, label in _COMMANDS.items():
        if words in command if words.startswith("--") else command.startswith(words):
            verb = {"Run ": "Use ", "run ": "use ", "add ": "use "}.get(found[1], "")
            return f"{verb}“{label}”"
    return found[0]


def at_the_desk(message: str) -> str:
    message = re.sub(r"([Rr]un |add )?`(zine [^`]+|--[^`]+)`", _button, message)
    for typed, shown in _PHRASES.items():
        message = message.replace(typed, shown)
    for pattern, shown in _PATTERNS.items():
        message = re.sub(pattern, shown, message)
    return re.sub(r"`([^`]+)`", r"“\1”", message)
