"""Each screen around the table, reached on any board."""

from spit_tools.people.players import play_until
from support.reference_pictures import waited
from support.simulated_handheld import MS, SECOND, Handheld


def played_to(screen_name, handheld):
    play_until(handheld, screen_name, 1)
    return handheld


def paused(board):
    handheld = Handheld(board).start().until_live()
    handheld.left.pause()
    return handheld


def lesson_paused(board):
    handheld = Handheld(board).pick("Learn to play")
    handheld.left.pause()
    return handheld


def resume(board):
    handheld = played_to("RoundResultScreen", Handheld(board)).restarted()
    handheld.circuit.vsys_volts = 3
    handheld.left.ready()
    return waited(handheld, 11 * SECOND)


def crash(board):
    handheld = Handheld(board)
    handheld.handheld.recover(IndexError())
    return handheld


def menu(*labels, **settings):
    return lambda board: Handheld(board, **settings).open_menu().pick(*labels)


def seasoned(board, **settings):
    """A handheld that has been played for some weeks."""
    handheld = Handheld(board, step=12, lesson_offered=0, **settings)
    counts = handheld.saved.statistics
    counts["step_wins"][3:15] = [1, 2, 0, 3, 4, 2, 5, 6, 3, 3, 1, 0]
    counts["step_losses"][3:16] = [0, 1, 0, 1, 2, 2, 3, 5, 4, 2, 3, 2, 1]
    counts.update(seat_wins=[14, 9], best_step=[14, 9, 0], streak=[2, 5], quickest_ms=[412])
    counts.update(fastest_ms=[21500, 6400, 0], reactions_left=[900, 1100, 800])
    counts["reactions_alone"] = [1900 - 55 * match + match * 7 % 4 * 90 for match in range(18)]
    return handheld


def at_rest(screen_name, handheld):
    return waited(played_to(screen_name, handheld), 3 * SECOND)


def beaten(board):
    handheld = seasoned(board, rounds=1).start_alone()
    play_until(handheld, "WinnerScreen", 1, pace_us=5 * SECOND)
    return waited(handheld, 3 * SECOND)


def statistics(page):
    return lambda board: seasoned(board).open_menu().pick("Statistics", *["Next page"] * page)


SCREENS = {
    "title": Handheld,
    "resume": resume,
    "opponents": lambda board: seasoned(board).pick("1 player"),
    "pick-up": lambda board: at_rest("RoundResultScreen", Handheld(board)),
    "points": lambda board: at_rest(
        "RoundResultScreen", Handheld(board, game=2, points=2, slap=1).start_alone()
    ),
    "winner": lambda board: at_rest("WinnerScreen", Handheld(board, game=1, even_up=1)),
    "you-win": lambda board: at_rest("WinnerScreen", seasoned(board, game=1).start_alone()),
    "beaten": beaten,
    "last-round": lambda board: SCREENS["you-win"](board).press_on(),
    "pause": paused,
    "quit": lambda board: waited(paused(board).pick("Quit"), 1100 * MS),
    "menu": menu(),
    "new-match": lambda board: Handheld(board).start().restarted().pick("New match"),
    "game": menu("Game and house rules", game=1),
    "even-up": menu("Even up", even_up=1, evening=11),
    "players": menu("Waits and lock-outs"),
    "handheld": menu("Handheld"),
    "statistics": statistics(0),
    "bests": statistics(1),
    "chart": statistics(2),
    "reset": lambda board: waited(menu("Statistics", "Reset")(board), 1100 * MS),
    "self-test": lambda board: waited(menu("Self-test")(board), 100 * MS),
    "crash": crash,
    "lesson-pause": lesson_paused,
}
