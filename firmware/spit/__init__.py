"""Spit, the handheld."""

import sys

# The laptop's tools import parts of this package too, and need none of this.
if sys.implementation.name == "micropython":
    from spit import loader

    loader.register_built_ins()  # It comes first, because the bundle imports built-ins.

    from spit.code_bundle import find, mount

    bundle = find()
    if bundle and bundle.holds("/source"):
        from spit.edited_files import EditedFirst

        __path__ = mount(EditedFirst(bundle))  # type: ignore[assignment]
    elif bundle:
        __path__ = mount(bundle)  # type: ignore[assignment]
