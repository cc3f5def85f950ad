"""A command that we print works as printed, though `make` puts nothing on the path."""

import ast
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from spit_tools import programs

BARE_COMMAND = re.compile(r"\bspit (?:[a-z]+`|[a-z]+ --)|\bmpremote [a-z]+[ `]\S*`|`mpremote|\bpip install")
SCRIPTS = Path(sys.executable).parent
SHOW = "from spit_tools.programs import *; print(SPIT, MPREMOTE, PIP_INSTALL, sep='\\n')"


def printed(path):
    environment = os.environ | {"PATH": str(path)}
    return subprocess.check_output([sys.executable, "-c", SHOW], env=environment, text=True).splitlines()


def test_no_message_names_a_program_of_ours_by_its_bare_name():
    found = []
    for path in Path(programs.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [
            str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
        ]
        found += [(path.name, text) for text in texts if BARE_COMMAND.search(text)]
    assert found == []


@pytest.mark.skipif(sys.platform == "win32", reason="it splits each line as a POSIX shell does")
def test_each_runs_with_nothing_on_the_path_and_is_short_with_its_folder_there(tmp_path):
    for line in printed(tmp_path):
        command = [*shlex.split(line), "--help"]
        subprocess.run(command, env=os.environ | {"PATH": str(tmp_path)}, check=True, capture_output=True)
    assert printed(SCRIPTS)[:2] == ["spit", "mpremote"]
