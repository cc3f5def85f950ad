"""Scripted people, who press a handheld's buttons or play whole matches with no screen."""
