"""From a spreadsheet to readers and their opening credit: table, columns, rows, people, plan."""
