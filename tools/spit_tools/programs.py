"""What to type to run our programs. A message uses these, because `make` puts none of them on the path."""

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig


def shell_line(*words: str) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _how_to_run(name: str) -> str:
    """Its bare name only if that would find the one installed beside us."""
    ours, on_the_path = shutil.which(name, path=sysconfig.get_path("scripts")), shutil.which(name)
    if ours is None or (on_the_path and os.path.samefile(ours, on_the_path)):
        return name
    return shell_line(ours)


SPIT = _how_to_run("spit")
MPREMOTE = _how_to_run("mpremote")
# An environment that uv made has no pip.
PIP_INSTALL = (
    shell_line(sys.executable, "-m", "pip", "install")
    if importlib.util.find_spec("pip")
    else shell_line("uv", "pip", "install", "--python", sys.executable)
)


def mpremote(port: str, arguments: str) -> str:
    """Without `connect`, mpremote would take the first serial port, which may be another device."""
    return f"{MPREMOTE} connect {shell_line(port)} {arguments}"
