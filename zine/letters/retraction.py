"""The words with which a writer takes something back: `I mean`, `no wait`, `scratch that`.

Where they change what is played, only the sure ones count. Where they only add doubt, many more
do. The judge imports this module, so its patterns are text, which each user compiles.
"""

_STRIKE = "scratch|scrap|strike|cancel|ignore|forget"
_DISCARD = "scrap|ignore|disregard|forget|cancel"

# Among orders for units, in words that have been put in lower case and parted by single spaces.
CHANGE_VERBS = frozenset(("change", "amend", "alter", "switch", "replace", "correct", "swap"))
CANCEL_VERBS = frozenset(("cancel", "scratch", "scrap"))
DOUBTING_VERBS = frozenset(("cancel", "cancels", "ignore", "scratch"))
AFTER_AN_ORDER = (
    rf"\b(?:(?P<outright>(?:{_STRIKE}|disregard|delete) that)"
    r"|(?P<firm>i meant?|make that|change that to|or rather|no wait|wait no"
    r"|that should (?:be|read))"
    r"|corrections?|sorry|w?h?oops|actually|no|wait|on (?:second|2) thoughts?|changed my mind"
    r"|on reflection|hang on|make it|^instead(?! of))\b"
)

# At the start of a clause, where orders are sentences. The first takes back what went before.
# The second does so only if it gives another of the kind.
RETRACTS = (
    rf"(?:make that|change that to|(?:{_STRIKE}|disregard) (?:that|the above)(?= *(?:[^\w ]|$))"
    r"|I take that back|I meant?(?! (?:it|to|that|what)\b))"
)
RECONSIDERS = r"(?:on second thoughts?|actually|or rather|no,? wait|correction|instead)"
APOLOGY = "(?:sorry|oops|no|wait)"

# Anywhere in a letter's talk, these may take back one of its orders, or change one.
MAY_RETRACT = (
    rf"({_STRIKE}|disregard|delete|reverse)"
    r" (that|those|them|all|the (above|last|first|second|third))"
    r"|swap\w*|other way (a?round|about)|vice versa|no,? wait"
)
MAY_CORRECT = (
    rf"{MAY_RETRACT}|instead|actually|(second|2nd) thoughts?|on reflection|chang\w+|correct\w+"
    r"|amend\w*|rather|make (that|it)|I meant?|should (be|read|go)|w?h?oops|scratch|scrap|cancel"
    r"|after all|thinking (about it|again)|hang on|better|typo|mistake|switch"
)

# Straight after an order, and as a clause by itself, any of these puts the order in doubt.
ALONE_AFTER_AN_ORDER = (
    rf"(({APOLOGY}|oh|actually|but|or|ps|please|[-:]) )*"
    rf"({MAY_RETRACT}|i take (that|it) back|withdraw that"
    rf"|({_STRIKE}|disregard|delete|retract)( it)?)"
    r"( of)?( that| this| them| the above)?( last)?( order| one| move| line)?"
)

# In a later letter, these may take back what an earlier one had.
MAY_WITHDRAW = (
    rf"{_DISCARD}|withdraw|bin|tear|delete|scratch|pull|kill|drop|spike|retract"
    r"|(leave|take|cut|strike|keep)( \w+){0,3} (out|off|back)|hold (back|over|off)|omit|lose"
    r"|(don['’]?t|do not|not to|didn['’]t|not) (\w+ )?(print|publish|run|use|want|count)\w*|mistake"
    r"|meant for|regret|second thoughts?|joke|rude|unkind|harsh|too far|what I (wrote|said|sent)"
    r"|(last|earlier|previous|first|second|other) (one|letter|e-?mail|mail|message|note|lot)"
)
# These say that it amends the orders on file, or that it replaces them.
AMENDS = (
    r"amend\w*|addendum|correction|instead of|left out|forgot"
    r"|(one|small|slight|minor|a|two) changes?"
    r"|(change|alter|switch) (?!my (mind|vote)|of (plan|heart|address)|to\b|in\b)\w+"
    r"|cancel (the order|my order|[AF])|(add|make it|make that) [AF]"
)
REPLACES = (
    r"supersede\w*"
    r"|replac(es?|ing) (all|my|the|those|what|any\w*) (\w+ )?(orders|set|earlier|previous|I|sent)"
    r"|(new|fresh|full|complete|revised) (set|orders)"
    rf"|({_DISCARD}) (all|everything|(my|the) (last|earlier|previous))"
)
# Beside a request, such as a heading over press, these turn it round.
NEGATES = "no|not|don['’]?t|never|withdraw|cancel"
