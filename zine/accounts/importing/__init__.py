"""From a spreadsheet to readers and their opening credit.

The stages are table, columns, rows, people, matching, credit and changes. `plan` runs them.
"""
