"""What a report, a rules page or a record is made of: frozen blocks of plain text and figures.

`templates/blocks.html` renders them as HTML, and `plain_text` for the terminal. Whatever is put
in a block is printed for every reader.
"""
