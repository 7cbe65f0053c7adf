"""Pages to readers: the booklet, addressed copies, labels and e-mail."""
