"""Failures, and the words in which the command reports them. It never ends with a traceback."""

import tempfile
import traceback

from spit.version import VERSION

_INTERRUPTED_STATUS = 130


class SpitError(Exception):
    """The message says what went wrong and what to do about it."""

    exit_status = 1


class InputError(SpitError):
    """A record, a board file or an argument that can't be accepted."""

    exit_status = 2


def exit_status(error: BaseException) -> int:
    if isinstance(error, KeyboardInterrupt):
        return _INTERRUPTED_STATUS
    return error.exit_status if isinstance(error, SpitError) else 1


def explained(error: BaseException) -> str:
    if isinstance(error, SpitError):
        return str(error)
    if isinstance(error, KeyboardInterrupt):
        return "interrupted."
    if isinstance(error, OSError):
        place = f"{error.filename}: " if error.filename else ""
        return f"{place}{error.strerror or error}."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"unexpected {type(error).__name__}: {error} ({frame.filename}, line {frame.lineno}). "
        f"Unless you have edited Spit, that is a fault of ours. Please report it{_with_details(error)}."
    )


def _with_details(error: BaseException) -> str:
    try:
        with tempfile.NamedTemporaryFile(prefix="spit-error-", suffix=".txt", delete=False) as file:
            text = "".join([f"spit {VERSION}\n", *traceback.format_exception(error)])
            file.write(text.encode(errors="backslashreplace"))
    except OSError:
        return ""
    return f", with the details in {file.name}"
