"""The refusal of a sound file for something in it that is not played."""

from mechgym.core.errors import InputError


class Unplayed(InputError):  # noqa: N818
    """`cause` names the thing and not its place, so that a summary of many files can group by it."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause
