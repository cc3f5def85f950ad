import pygame
import pytest
from PIL import Image

from handling import MS
from spit_tools.boards import builtin_names, load_board
from spit_tools.cli import main
from spit_tools.sim.simulator import Simulator
from spit_tools.sim.window import Window, key_names


@pytest.fixture(autouse=True)
def no_real_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


def type_key(window, name):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=0, scancode=getattr(pygame, "KSCAN_" + name)))
    assert window.take_events()
    window.run_until(window.simulator.now_us + 30 * MS)


@pytest.mark.filterwarnings("ignore:no fast renderer")
@pytest.mark.parametrize("name", builtin_names())
def test_two_keys_start_a_match_and_the_window_shows_the_panel(name):
    board = load_board(name)
    window = Window(Simulator(board, 1).power_on())
    for seat in (board.left, board.right):
        type_key(window, key_names(board)[seat.action or seat.play[0]])
        assert pygame.mixer.get_busy() == (name == "pad")
    window.paint()
    assert window.simulator.screen_name == "RoundScreen"
    surface = pygame.display.get_surface()
    shown = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    panel = window.simulator.image()
    glass = shown.crop((224, 60, 224 + 2 * panel.width, 540)).resize(panel.size, Image.Resampling.NEAREST)
    assert glass == panel
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    assert not window.take_events()


def test_the_demo_writes_an_animation(tmp_path, capsys):
    path = tmp_path / "match.gif"
    assert main(["play", "--demo", "--seed", "19", "--gif", str(path)]) == 0
    assert Image.open(path).n_frames > 100
    assert capsys.readouterr().out.splitlines()[-1].startswith("won ")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["--gif", "x.gif"], "add --demo"), (["--demo", "--gif", "no/such/x.gif"], "folder")],
)
def test_a_bad_gif_argument_is_refused_before_any_work(arguments, complaint, capsys):
    assert main(["play", *arguments]) == 2
    captured = capsys.readouterr()
    assert (captured.out, complaint in captured.err) == ("", True)
