"""Spit, the handheld."""

import sys

# The laptop's tools import parts of this package too, and need none of this.
if sys.implementation.name == "micropython":
    from spit import loader

    loader.register_built_ins()  # It comes first, because the bundle imports built-ins.

    from spit.code_bundle import mount

    __path__ = mount() or __path__  # type: ignore[assignment]
