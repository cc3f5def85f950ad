"""What the log says of a crash."""

import io
import sys

from spit.rules.record import position_lines
from spit.rules.table import Table


def crash_report(error: Exception, table: Table) -> str:
    """The traceback is in comments, so the report is a record that `spit replay` reads."""
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    text = traceback.getvalue().replace('", line 1, in', '", in')  # Code without line numbers says that.
    lines = ["# " + line[:200] for line in text.strip().split("\n")]
    return "\n".join(lines + (position_lines(table) if any(table.layout_size) else [])) + "\n"
