"""Putting the game on a Pico, taking it off, and fetching its crash log."""

from spit_tools.flash.commands import install, install_all, show_log, uninstall, uninstall_all

__all__ = ["install", "install_all", "show_log", "uninstall", "uninstall_all"]
