from array import array

import pytest

from spit_tools.sim import sandbox
from spit_tools.sim.viper import PAINTING_KERNELS, viper
from support.simulated_handheld import Handheld


def every_window():
    """Of a menu and a table, which between them use each painting kernel."""
    handheld = Handheld()
    shown = []
    handheld.panel.on_window = lambda *_: shown.append(bytes(handheld.context.canvas.buffer))
    handheld.start_alone().until_live().left.pause()
    return shown


def test_what_is_remembered_is_what_the_kernels_paint(monkeypatch):
    first, remembered = every_window(), every_window()
    ran = set()

    def plain(kernel):
        return lambda *arguments: ran.add(kernel.__name__) or kernel(*arguments)

    monkeypatch.setattr(sandbox, "viper", plain)
    assert first == remembered == every_window()
    assert ran >= set(PAINTING_KERNELS)


def test_a_kernel_runs_only_for_new_arguments_and_leaves_other_pixels_alone():
    runs = []

    @viper
    def write(pixels, pen, shade):
        runs.append(shade)
        pixels[pen[0]] = shade
        pen[0] += 2
        return 7

    for paper in (b"abcd", b"efgh"):
        runs.clear()
        pixels, pen = bytearray(paper), array("H", [0])
        assert [write(pixels, pen, 0), write(pixels, pen, 255)] == [7, 7]
        assert (list(pixels), pen[0]) == ([0, paper[1], 255, paper[3]], 4)
    assert runs == []


def test_a_kernel_that_reads_its_pixels_is_refused():
    @viper
    def fill(pixels):
        pixels[0] >>= 1

    with pytest.raises(ValueError, match="reads its pixels"):
        fill(bytearray(2))


def test_a_kernel_that_paints_over_its_own_input_is_refused():
    @viper
    def expand_runs(pixels, runs):
        pixels[1] = runs[0] + 1

    pixels = bytearray(2)
    with pytest.raises(ValueError, match="painted over"):
        expand_runs(pixels, memoryview(pixels)[1:])
