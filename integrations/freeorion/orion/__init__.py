"""Entente deciding war, peace and alliance in FreeOrion. Start reading at `play.play`."""

from typing import Any

Json = Any


class Failure(Exception):
    """Something that the user should be told in one message, with no traceback."""
