"""Driving the page with Playwright, which only its tests and its benchmark need."""
