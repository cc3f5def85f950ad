"""A short run of `make soak`, and proof that its checks can fail."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from spit_tools.boards import builtin_names, load_board
from spit_tools.soak import __main__ as command
from spit_tools.soak.monkey import SoakError
from spit_tools.soak.run import Soak
from support.glasses import EVERY_GLASS


@pytest.mark.parametrize(("seed", "board"), list(enumerate(EVERY_GLASS.values())), ids=EVERY_GLASS)
def test_a_short_soak(seed, board):
    summary = Soak(board, seed).run(25000)
    assert summary.edges >= 25000
    assert summary.hours > 1
    assert {"TitleScreen", "RoundScreen", "PauseMenu"} <= summary.ways_out
    assert {"TitleScreen", "RoundScreen", "PauseMenu"} <= summary.mashed
    assert summary.power_cuts == 5


def double_cards(simulator):
    table = simulator.round.table
    pop = table._pop
    table._pop = lambda stack: pop(stack) | 1


def lose_some_drawing(simulator):
    canvas = simulator.context.canvas
    show, sent = canvas.show, count(1)
    canvas.show = lambda: next(sent) % 500 and show()


def redirect(simulator, route, elsewhere):
    go = simulator.flow.go
    simulator.flow.go = lambda wanted: go(elsewhere() if wanted == route else wanted)


def trap_the_player(simulator):
    redirect(simulator, simulator.routes.quit(), simulator.routes.pause)


def save_in_a_pause(simulator):
    saved = simulator.saved
    show = simulator.dispatcher.show

    def show_and_save(screen):
        show(screen)
        if simulator.screen_name == "PauseMenu":
            saved.in_a_round = False
            saved.put("planted", simulator.now_us)
            saved.save()

    simulator.dispatcher.show = show_and_save


def save_what_is_saved(simulator):
    saved = simulator.saved
    show = simulator.dispatcher.show
    simulator.dispatcher.show = lambda screen: (
        show(screen),
        setattr(saved, "_saved_checksum", 0),
        saved.save(),
    )


def never_save(simulator):
    simulator.saved.save = lambda: None


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (double_cards, "lost or doubled"),
        (lose_some_drawing, "full redraw"),
        (trap_the_player, "no way out"),
        (save_in_a_pause, "during a round"),
        (save_what_is_saved, "written unchanged"),
        (never_save, "a power cut lost"),
    ],
)
def test_the_soak_finds_a_planted_fault(fault, complaint):
    soak = Soak(load_board("pad"), 1)
    fault(soak.simulator)
    with pytest.raises(SoakError, match=complaint):
        soak.run(25000)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_soak_finds_a_quit_that_a_masher_can_reach(seed):
    soak = Soak(load_board("pimoroni-2.8"), seed)
    simulator = soak.simulator

    def give_up_unasked():
        simulator.sandbox.load("spit.state.matches").give_up(simulator.saved, simulator.round)
        return simulator.routes.title()

    redirect(simulator, simulator.routes.quit(), give_up_unasked)
    with pytest.raises(SoakError, match="mashing on"):
        soak.run(100_000)  # It stops at the fault, which takes some seeds 30,000 edges.


@pytest.mark.parametrize(("faulty", "status"), [(None, 0), ("pad", 1)])
def test_the_command_reports_every_board_and_fails_if_one_does(monkeypatch, capsys, faulty, status):
    def soak_board(name, seed, edges):
        if name == faulty:
            raise SoakError("planted")
        return f"{name}: no fault"

    monkeypatch.setattr(command, "soak_board", soak_board)
    monkeypatch.setattr(command, "ProcessPoolExecutor", ThreadPoolExecutor)
    monkeypatch.setattr("sys.argv", ["soak", "--seed", "7"])
    assert command.main() == status
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0] for line in lines] == list(builtin_names())
    assert ("pad: FAILED with seed 7: SoakError('planted')" in lines) == bool(status)
