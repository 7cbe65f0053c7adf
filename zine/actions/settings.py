"""Changes to `zine.yaml`, each checked by the package that owns the key."""

from collections.abc import Mapping
from typing import Any

from zine.accounts.books import Books
from zine.gamekit.house_rules import house_rules
from zine.mailing.labelling import labelling
from zine.mailing.mail.settings import mail_settings
from zine.source.document import Keys
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.splice import with_values
from zine.source.writing import write_file


def change_settings(folder: Folder, values: Mapping[Keys, Any]) -> None:
    """Call it under the lock."""
    document = with_values(folder.settings_file, values)
    trial, findings = Folder(folder.root), Findings()
    trial.settings_file = document
    findings.attempt(lambda: house_rules(document))
    findings.attempt(lambda: mail_settings(trial))
    if settings := findings.attempt(lambda: trial.settings):
        findings.attempt(lambda: labelling(trial))
        if settings.currency != folder.currency_if_known():
            findings.attempt(lambda: Books(trial))
    findings.settle()
    write_file(document.path, document.text)
