"""The one exception that gfxgen raises for bad input or a missing tool."""


class Error(Exception):
    """Something that the caller can mend. The message names the cause."""
