"""Pixels: kernels, art, the canvas, text and cards."""
