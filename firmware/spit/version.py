"""The release, for the package, `spit --version` and the handheld alike."""

VERSION = "3.0.0"
