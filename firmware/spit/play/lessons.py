"""The lesson's exercises for each game, house rule and scheme."""

from spit.play.exercise import Exercise, Position
from spit.play.goals import DISCARD, MISS, PAUSE, PLAY_FAR, RACE, SLAP, STACK, TIE
from spit.play.seats import PileSeat, Seat
from spit.rules import games
from spit.rules.cards import CENTRE, DRAW, LEFT, PILES, RANKS, RESERVE, card_of
from spit.rules.games import Game, game_of
from spit.rules.table import Table


def exercises_for(rules: int, length: int, slap: bool, one_hand: bool, scheme: type[Seat]) -> list[Exercise]:
    game = game_of(rules)
    exercises = _higher_and_lower()
    if rules & games.THREE:
        exercises.append(_third_pile())
    if one_hand:
        exercises.append(_one_hand())
    exercises += [_ace(rules), _miss(game)] + _spits(game)
    if not scheme.one_press:
        exercises.append(_far_pile() if scheme is PileSeat else _choosing())
    if rules & games.STACK:
        exercises.append(_stacking())
    if game.draw_pile:
        exercises += _discard_and_tie()
    return exercises + _endings(game, slap, length)


def higher_lower(seat: int) -> list[Exercise]:
    """The short lesson, for somebody who knows the game and One press."""
    higher, lower, _ = _higher_and_lower()
    # The 7 lies by the lower button and the Jack by the upper, so that the habit of One press fails here.
    if seat == LEFT:
        for position in (higher.position, lower.position):
            position.near, position.far = position.far, position.near
    return [higher, lower, _choosing()]


def lay_cards(table: Table, rules: int, seat: int, exercise: Exercise) -> None:
    position = exercise.position
    table.clear(rules if exercise.spits_as_the_game else rules & (games.NOWRAP | games.STACK | games.THREE))
    order = table.order[seat][0]
    piles = list(enumerate(position.own, seat * PILES)) + [
        (order[0], position.near),
        (order[-1], position.far),
        (RESERVE + seat, position.reserves[0]),
        (RESERVE + 1 - seat, position.reserves[1]),
        ((1 - seat) * PILES + 2, position.other),
        (DRAW, position.draw),
    ]
    if table.centres == 3:
        piles.append((CENTRE + 1, position.middle or _idle_rank(position) * len(position.near)))
    laid = ""
    for stack, ranks in piles:
        for rank in ranks.strip("-"):
            suit = (RANKS.index(rank) + laid.count(rank)) % 4  # No card may be laid twice.
            table.place(stack, card_of(RANKS.index(rank), suit))
            laid += rank


def _idle_rank(position: Position) -> str:
    """Returns one that no card of either player fits."""
    held = "".join(position.own) + position.other
    idle = [RANKS[at] for at in range(13) if RANKS[at - 1] not in held and RANKS[(at + 1) % 13] not in held]
    return min(idle, key=(held + position.near + position.far + position.draw).count)


def _higher_and_lower() -> list[Exercise]:
    higher = Exercise(
        Position("2 K 8 4 2", near="7", far="J", other="5"),
        says="Play one higher\nthan a big card.",
        asks="Press {middle} to\nplay the 8.",
        asks_with_one_press="The 8 fits the 7:\npress {near}",
        asks_higher_or_lower="{next} plays higher:\n8 on the 7.",
        asks_by_touch="Tap your 8.",
    )
    lower = Exercise(
        Position("2 K 4 2 T", near="7", far="J", other="5"),
        says="Or one lower, on\neither big card.",
        asks="Press {last} to\nplay the 10.",
        asks_with_one_press="The 10 fits the J:\npress {far}",
        asks_higher_or_lower="{action} plays lower:\n10 on the J.",
        asks_by_touch="Tap your 10.",
    )
    run = Exercise(
        Position("3 K Q 8 4", near="5", far="J", other="8"),
        says="There are no turns.\nKeep playing!",
        asks="Play the 4, the 3,\nthe Q and the K.",
        plays=4,
    )
    return [higher, lower, run]


def _third_pile() -> Exercise:
    return Exercise(
        Position("2 K 2 9 K", near="4", middle="T", far="6", other="2"),
        says="With three piles,\nany one will do.",
        asks="Play the 9 on\nthe middle one.",
        asks_higher_or_lower="{action} plays lower:\n9 on the 10.",
    )


def _one_hand() -> Exercise:
    return Exercise(
        Position("8 K 9 4 2", near="7", far="J", other="5"),
        says="One hand: just one\npress at a time.",
        asks="Play the 8. Let go.\nThen play the 9.",
        plays=2,
    )


def _ace(rules: int) -> Exercise:
    if rules & games.NOWRAP:
        return Exercise(
            Position("2 T A 5 T", near="K", far="3", other="8"),
            says="An Ace can't go\non a King.",
            asks="Play the 2,\nthen the Ace.",
            plays=2,
        )
    return Exercise(
        Position("2 T A 5 K", near="Q", far="7", other="5"),
        says="An Ace joins\nKing and 2.",
        asks="Play the K, the A,\nthen the 2.",
        plays=3,
    )


def _miss(game: Game) -> Exercise:
    return Exercise(
        Position("K 8 Q K 9", near="5", far="2", other="3"),
        says="Wrong? You wait.\nAgain? +1 card!" if game.draw_pile else "A wrong card\nmakes you wait.",
        asks="Try a King.",
        asks_with_one_press="None fits the 2.\nTry it: press {far}",
        asks_higher_or_lower="None is one lower.\nTry it: press {action}",
        goal=MISS,
    )


def _spits(game: Game) -> list[Exercise]:
    spit = Exercise(
        Position("2 Q 2 K 3", near="7", far="7", other="4", reserves="J -"),
        says="Nobody can play?\n1, 2, 3, SPIT!",
        asks="Now play\nthe Queen.",
        counts_down=True,
    )
    race = Exercise(
        Position("2 9 5 2 9", near="7", far="7", other="3Q", reserves="4 J"),
        says="It is a race! Play\nbefore they do.",
        asks="Quick! Play\nthe 5.",
        goal=RACE,
        counts_down=True,
        again="They got there first.\nRace again!",
    )
    turning_over = Exercise(
        Position("2 Q 2 K 3", near="J7", far="97", other="4"),
        says="No spits left?\nThe piles turn over.",
        asks="Now play\nthe Queen.",
        spits_as_the_game=True,
        counts_down=True,
    )
    return [spit, race, turning_over] if game.recycles else [spit, race]


def _far_pile() -> Exercise:
    return Exercise(
        Position("3 Q 8 Q 3", near="7", far="7", other="K"),
        says="You can choose\nthe far pile.",
        asks="Hold {action} and\npress {middle} as well.",
        asks_by_touch="Two fingers: hold the\n{far} 7, tap your 8.",
        goal=PLAY_FAR,
        again="That was the near\npile. Try the far one!",
    )


def _choosing() -> Exercise:
    return Exercise(
        Position("6 8 9 T J", near="7", far="2", other="4"),
        says="The 6 or the 8?\nThe 8 starts a run.",
        asks="Play the 8, the 9,\nthe 10 and the J.",
        plays=4,
        again="The 6 led nowhere.\nGo higher first!",
    )


def _stacking() -> Exercise:
    return Exercise(
        Position("29 K 39 Q 3", near="6", far="6", other="J"),
        says="Stack a pair to\nturn a card up.",
        asks="Press {middle} to\nmove the 9.",
        asks_with_one_press="No card fits, so\npress {near}",
        asks_by_touch="Tap your middle 9\nto move it.",
        goal=STACK,
    )


def _discard_and_tie() -> list[Exercise]:
    discard = Exercise(
        Position("2 Q 2 K 3", near="J7", far="J7", other="8", draw="4455"),
        says="No fit? Discard a 7,\nand draw a card.",
        asks="To discard,\ntap {action}.",
        asks_with_one_press="Press {next} and {action}\ntogether.",
        asks_by_touch="Tap a big card\nto discard it.",
        goal=DISCARD,
        again="No cards to draw.\nTry it again!",
        spits_as_the_game=True,
    )
    tie = Exercise(
        Position("2 Q 2 K 3", near="J7", far="J7", other="4", draw="5599"),
        says="Both stuck?\nYou can agree a tie.",
        asks="Press {middle} to\nask for one.",
        asks_with_one_press="Hold {action}\nfor a second.",
        asks_by_touch="Tap your middle\ncard to ask for one.",
        goal=TIE,
        again="That was a discard.\nNow ask for a tie.",
        spits_as_the_game=True,
    )
    return [discard, tie]


def _endings(game: Game, slap: bool, length: int) -> list[Exercise]:
    points = game.on_points
    going_out = Exercise(
        Position("9 - T - -", near="8", far="4", other="K"),
        says="Out first?\nYou win a point!" if points else "Out first?\nTake the small pile.",
        asks="Play both\nof your cards.",
        plays=2,
    )
    slapping = Exercise(
        Position("- - 9 - -", near="8" if points else RANKS + "A2345678", far="4", other="K"),
        says="When anyone is out,\nslap first!" if points else "Anyone out?\nSlap the thin pile!",
        asks="Play the 9, then\n" + ("press {action}." if points else "{first} or {action}."),
        asks_with_one_press="Play the 9, then\npress again.",
        asks_by_touch="Play the 9, then\nhit a big card.",
        goal=SLAP,
        again="Too late! Slap in\nthe next 2 seconds.",
    )
    pausing = Exercise(
        Position("A - 5 - J", near="4", far="3", other="4"),
        says=(f"First to {length}" if points else "Fewest cards") + "\nwins the match!",
        asks="To pause, hold\n{action} for 1 s.",
        asks_with_one_press="To pause, hold\n{next} for 1 s.",
        asks_by_touch="Now tap pause,\nin the corner.",
        goal=PAUSE,
    )
    return [going_out, slapping, pausing] if slap else [going_out, pausing]
