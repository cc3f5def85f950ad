import re

import pytest

from spit.play.exercise import Lesson
from spit.rules.record import position_lines
from spit_tools.boards import load_board
from spit_tools.records import replay_file
from spit_tools.sim.simulator import Simulator
from support.simulated_handheld import MS, SECOND, Handheld


def ctrl_c():
    raise KeyboardInterrupt


def run_as_main_does(handheld, length_us):
    handheld.circuit.at(handheld.now_us + length_us, ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        handheld.handheld.run()


def crashed(error, board="pad"):
    handheld = Handheld(board).start().until_live()

    def fail(*_):
        del handheld.round.press
        raise error

    handheld.round.press = fail
    handheld.left.press(handheld.left.action)
    run_as_main_does(handheld, 400 * MS)
    return handheld


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
def test_a_crash_is_shown_and_logged_as_a_record_and_a_button_returns_to_the_title(tmp_path, board):
    handheld = crashed(IndexError("planted"), board)
    assert "IndexError" in handheld.texts()
    log = tmp_path / "spit.log"
    log.write_bytes(handheld.drive.files["spit.log"])
    assert "# IndexError: planted" in log.read_text()
    assert "dispatcher.py" in log.read_text()
    assert replay_file(log)[:-2] == position_lines(handheld.table)
    handheld.run_for(SECOND)
    handheld.right.ready()
    assert re.search("Carry on.*restarts", handheld.texts())


def test_the_log_is_bounded_and_keeps_the_position():
    log = crashed(ValueError("é" * 5000 + "\nmore" * 5000)).drive.files["spit.log"]
    assert 3000 < len(log) <= 4096
    assert log.startswith(b"# ")
    assert log.splitlines()[-1].startswith(b"reserves ")


def test_a_crash_while_asleep_lights_the_panel():
    handheld = Handheld()
    handheld.run_for(130 * SECOND)
    handheld.circuit.at(handheld.now_us + MS, lambda: 1 / 0)
    run_as_main_does(handheld, SECOND)
    assert (handheld.screen_name, handheld.panel.awake, handheld.circuit.backlight > 0) == (
        "CrashScreen",
        True,
        True,
    )


def paused():
    handheld = Handheld().start()
    handheld.left.pause()
    return handheld


@pytest.mark.parametrize(
    "reach",
    [
        Handheld,
        lambda: Handheld().start(),
        lambda: Handheld().open_menu(),
        lambda: Handheld().open_menu().pick("Learn to play"),
        lambda: Handheld().open_menu().pick("Self-test"),
        lambda: crashed(ValueError()),
        paused,
    ],
)
@pytest.mark.parametrize("after_s", [0, 200], ids=["awake", "asleep"])
def test_ctrl_c_gets_out_of_every_screen(reach, after_s):
    handheld = reach()
    handheld.run_for(after_s * SECOND)
    files = dict(handheld.drive.files)
    assert handheld.panel.awake == (after_s == 0)
    run_as_main_does(handheld, MS)
    assert handheld.drive.files == files


def test_main_py_plays_and_ctrl_c_leaves_the_piezo_silent():
    simulator = Simulator(load_board("pad"))
    simulator.set_pin(7, 0, SECOND)
    tones = []
    simulator.circuit.at(SECOND + 15 * MS, lambda: (tones.append(simulator.circuit.tone_hz), ctrl_c()))
    with pytest.raises(KeyboardInterrupt):
        simulator.sandbox.load("main")
    assert (tones[0] > 0, simulator.circuit.tone_hz) == (True, 0)


def test_a_second_failure_while_logging_still_reaches_the_screen():
    handheld = Handheld().start()
    handheld.handheld.storage.log = lambda text: [][0]
    handheld.handheld.recover(MemoryError())
    assert "MemoryErrorThe details were not kept" in handheld.texts()


def test_running_out_of_memory_restarts_the_game_once_the_button_is_up():
    handheld = Handheld().start()
    handheld.handheld.recover(MemoryError())
    handheld.run_for(SECOND)
    assert "Any button: restart" in handheld.texts()
    handheld.set_pin(handheld.left.action, 0)
    handheld.run_for(SECOND // 4)
    handheld.set_pin(handheld.left.action, 1)
    with pytest.raises(SystemExit):
        handheld.run_for(SECOND)
    assert "Carry on" in handheld.restarted().texts()


def test_a_table_that_fails_while_it_is_built_does_not_spoil_the_next():
    handheld = Handheld(game=1)
    handheld.start().left.pause()
    with pytest.raises(AttributeError) as failure:
        table_map = handheld.sandbox.load("spit.table.mapping").map_the_table(handheld.context, 0)
        without_an_exercise = Lesson(0, None, 0, 1, 0, 0, -1)
        handheld.flow.go(handheld.routes.lesson(table_map, without_an_exercise, {}, [], []))
    handheld.handheld.recover(failure.value)
    handheld.run_for(SECOND)
    handheld.left.ready()
    handheld.flow.go(handheld.routes.set_lesson(0, 5))
    handheld.left.ready()  # That starts a countdown, which is reported at once.
    assert "Nobody can play?" in handheld.texts()
