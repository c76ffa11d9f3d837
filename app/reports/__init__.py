"""Results as data, as tables, as a spreadsheet and as a page."""

FORMAT = 1  # of the JSON, and of a row's `replay`
