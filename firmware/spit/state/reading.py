"""Reads the save at power-on, and sets aside one that can't be used."""

from spit.state import format_2
from spit.state.matches import resume_match
from spit.state.saved import SavedState


def read_save(saved: SavedState) -> None:
    try:
        save = saved.storage.load()
        document = format_2.blank() if save is None else format_2.read(*save)
    except format_2.NewerSaveError:
        saved.notice = "Newer save set aside"
    except (KeyError, TypeError, ValueError):
        saved.notice = "Damaged save set aside"
    if saved.notice:
        saved.storage.set_aside()
        document = format_2.blank()
    saved.settings = saved.match_settings = document.pop("settings")
    saved.statistics = document.pop("statistics")
    saved.shelved = document.pop("shelved", None)
    if "match" in document:
        resume_match(saved, document.pop("match"))
    saved.unknown = document
    saved.count_as_saved()
