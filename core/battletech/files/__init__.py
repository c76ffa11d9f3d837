"""The files that players bring: units, boards, force lists, and libraries of them."""
