"""What the log says of a crash."""

import io
import sys

from spit.rules.record import position_lines
from spit.rules.table import Table

_NAME_BYTES = 32


def with_long_names(text: str) -> str:
    """A compiled build has short ones, which spit_tools/names/shortening.py describes."""
    parts = text.split("#")
    try:
        with open("spit/names.bin", "rb") as file:
            for index in range(1, len(parts)):
                file.seek(_NAME_BYTES * int(parts[index][:2], 36))
                parts[index] = file.read(_NAME_BYTES).decode().strip() + parts[index][2:]
    except (OSError, ValueError):
        return text
    return "".join(parts)


def crash_report(error: Exception, table: Table) -> str:
    """The traceback is in comments, so the report is a record that `spit replay` reads."""
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    text = traceback.getvalue().replace('", line 1, in', '", in')  # Code without line numbers says that.
    lines = ["# " + line[:200] for line in with_long_names(text).strip().split("\n")]
    return "\n".join(lines + (position_lines(table) if any(table.layout_size) else [])) + "\n"
