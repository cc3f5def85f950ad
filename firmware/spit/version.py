"""The release, for the package, `spit --version` and the handheld alike."""

VERSION = "2.0.0"
