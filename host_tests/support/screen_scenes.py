"""Each screen around the table, reached on any board."""

from spit.rules.cards import LEFT, RIGHT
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
    handheld = Handheld(board).learn()
    handheld.left.pause()
    return handheld


def resume(board):
    handheld = played_to("RoundResultScreen", Handheld(board)).restarted()
    handheld.circuit.vsys_volts = 3
    handheld.left.ready()
    return waited(handheld, 11 * SECOND)


def crash(board):
    handheld = Handheld(board)
    type(handheld.handheld).recover(
        handheld.handheld, IndexError()
    )  # A page's twin has its own, which raises.
    return handheld


def menu(*labels, **settings):
    return lambda board: Handheld(board, **settings).open_menu().pick(*labels)


def seasoned(board, **settings):
    """A handheld that has been played for some weeks."""
    handheld = Handheld(board, step=12, lesson_offered=0, **settings)
    handheld.give(1, wins_over=[9])
    return handheld.give(
        step_wins=[0, 0, 0, 1, 2, 0, 3, 4, 2, 5, 6, 3, 3, 1],
        step_losses=[0, 0, 0, 0, 1, 0, 1, 2, 2, 3, 5, 4, 2, 3, 2, 1],
        gentle=0,
        reactions_ms=[1100] * 5,
        wins_over=[0, 14],
        best_step=[14, 9],
        streak=[2, 5],
        quickest_ms=[412],
        fastest_ms=[21500, 6400],
        reactions_together=[900, 1100, 800],
        reactions_alone=[1900 - 55 * match + match * 7 % 4 * 90 for match in range(18)],
        medals=0b111110111111,
    )


def at_rest(screen_name, handheld):
    return waited(played_to(screen_name, handheld), 3 * SECOND)


def beaten(board):
    handheld = seasoned(board, rounds=1).start_alone()
    play_until(handheld, "WinnerScreen", 1, pace_us=5 * SECOND)
    return waited(handheld, 3 * SECOND)


def family(board):
    """The second player's name is as wide as a name may be."""
    handheld = Handheld(board, lesson_offered=0).give(1, name="Hannah")
    for slot in range(2, 5):
        handheld.give(slot, picture=slot)
    return handheld


def new_medals(board):
    handheld = Handheld(board, game=2).start_alone().win(LEFT)
    handheld.run_for(SECOND)
    handheld.left.ready()
    return handheld


def rivals(board):
    handheld = seasoned(board, game=1, points=0).give(1, name="Hannah")
    handheld.saved.put("pair-0-1", {"results": [1, 0, 0, 0, 1, 0, 1], "run": 1, "crown": 0})
    return handheld.start().win(RIGHT).press_on()


def offered_even_up(board):
    handheld = Handheld(board).give(0, pace_ms=3000).give(1, pace_ms=1000, name="Hannah").start().win(RIGHT)
    return waited(handheld, SECOND).start()


def lesson_end(board):
    handheld = Handheld(board)
    handheld.flow.go(handheld.routes.lesson_end(LEFT, 0))
    return handheld


def offered_higher_or_lower(board):
    handheld = Handheld(board).give(0, name="Hannah")
    handheld.flow.go(handheld.routes.higher_lower(LEFT, 0))
    return handheld


def half_way_to_quitting(board):
    handheld = paused(board).pick("Quit")
    handheld.left.tap(handheld.left.next)
    handheld.left.press(handheld.left.action, 1900 * MS)
    return waited(handheld, 950 * MS)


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
    "winner": lambda board: at_rest("WinnerScreen", Handheld(board, game=1, even_up=2)),
    "you-win": lambda board: at_rest("WinnerScreen", seasoned(board, game=1).start_alone()),
    "beaten": beaten,
    "last-round": lambda board: SCREENS["you-win"](board).press_on(),
    "rivalry": rivals,
    "pause": paused,
    "quit": half_way_to_quitting,
    "menu": menu(),
    "new-match": lambda board: Handheld(board).start().restarted().pick("New match"),
    "game": menu("Game and house rules", game=1),
    "even-up": menu("Even up", even_up=3),
    "waits": menu("Waits"),
    "players": lambda board: family(board).pick("Players"),
    "pick-player": lambda board: family(board).pick("1 player", "Player"),
    "player": lambda board: family(board).pick("Players", "Change a player", "Hannah"),
    "name": lambda board: menu("Players", "Add a player", "Name", "P Q R S T", "S", "A B C D E")(board),
    "rename": lambda board: SCREENS["name"](board).pick("A", "Done"),
    "remove": lambda board: SCREENS["player"](board).pick("Remove"),
    "forget": lambda board: SCREENS["remove"](board).give(5).pick("Remove Hannah", "Add a player"),
    "waiting": lambda board: seasoned(board).start_alone().restarted(),
    "waiting-on-the-ladder": lambda board: SCREENS["waiting"](board).pick("1 player"),
    "medals": lambda board: seasoned(board).open_menu().pick("Medals"),
    "new-medals": new_medals,
    "even-up-offer": offered_even_up,
    "higher-or-lower": offered_higher_or_lower,
    "ranks": lambda board: Handheld(board).pick("Learn to play"),
    "leave-lesson": lambda board: lesson_paused(board).pick("Leave the lesson"),
    "lesson-end": lesson_end,
    "handheld": lambda board: menu("Settings" if hasattr(board, "touch") else "Handheld")(board),
    "statistics": statistics(0),
    "bests": statistics(1),
    "chart": statistics(2),
    "reset": menu("Statistics", "Reset"),
    "self-test": lambda board: waited(menu("Self-test")(board), 100 * MS),
    "crash": crash,
    "lesson-pause": lesson_paused,
}
