"""Entente commanding a match of 0 A.D. Start reading at `play.play`."""

from typing import Any

Json = Any


class Failure(Exception):
    """Something that the user should be told in one message, with no traceback."""
