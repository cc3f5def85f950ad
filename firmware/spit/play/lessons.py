"""The lesson's steps for each game, house rule and scheme."""

from spit.play.lesson_step import DISCARD, MISS, PAUSE, PLAY_FAR, SLAP, STACK, TIE, Position, Step
from spit.rules import games
from spit.rules.cards import CENTRE, DRAW, PILES, RANKS, RESERVE, card_of
from spit.rules.games import Game, game_of
from spit.rules.table import Table


def steps_for(rules: int, slap: bool, length: int, one_press: bool) -> list[Step]:
    game = game_of(rules)
    steps = _first_plays(rules) + _spits(game)
    if not one_press:
        steps.append(_far_pile())
    if rules & games.STACK:
        steps.append(_stacking())
    if game.draw_pile:
        steps += _discard_and_tie()
    return steps + _endings(game, slap, length)


def lay_cards(table: Table, rules: int, seat: int, step: Step) -> None:
    """It never lays a third centre pile, because the lesson's layout has two."""
    position = step.position
    table.clear(rules & ~games.THREE if step.spits_as_the_game else rules & (games.NOWRAP | games.STACK))
    piles = list(enumerate(position.own, seat * PILES)) + [
        (CENTRE + seat, position.near),
        (CENTRE + 1 - seat, position.far),
        (RESERVE + seat, position.reserve),
        ((1 - seat) * PILES + 2, position.other),
        (DRAW, position.draw),
    ]
    laid = ""
    for stack, ranks in piles:
        for rank in ranks.strip("-"):
            suit = (RANKS.index(rank) + laid.count(rank)) % 4  # No card may be laid twice.
            table.place(stack, card_of(RANKS.index(rank), suit))
            laid += rank


def _first_plays(rules: int) -> list[Step]:
    first = Step(
        Position("2 K 8 4 2", near="7", far="J", other="5"),
        says="Play one higher\nor one lower.",
        asks="Press {middle} to\nplay the 8.",
        asks_with_a_cursor="{next} to the 8,\nthen {action}.",
        asks_with_one_press="The 8 fits the 7:\npress {near}",
    )
    three = rules & games.THREE
    run = Step(
        Position("5 K 4 9 6", near="3", far="J", other="9"),
        says="No turns! Matches\nhave three piles." if three else "No turns:\nit is a race!",
        asks="Play 4, then 5,\nthen 6.",
        plays=3,
    )
    if rules & games.NOWRAP:
        ace = Step(
            Position("2 T A 5 T", near="K", far="3", other="8"),
            says="An Ace can't go\non a King.",
            asks="Play the 2,\nthen the Ace.",
            plays=2,
        )
    else:
        ace = Step(
            Position("2 T A 5 T", near="K", far="7", other="4"),
            says="An Ace joins\nKing and 2.",
            asks="Play the Ace,\nthen the 2.",
            plays=2,
        )
    penalties = game_of(rules).draw_pile
    miss = Step(
        Position("K 6 Q K 9", near="5", far="2", other="3"),
        says="Wrong? You wait.\nAgain? +1 card!" if penalties else "A wrong card\nmakes you wait.",
        asks="Try a King.",
        asks_with_one_press="None fits the 2.\nTry it: press {far}",
        goal=MISS,
    )
    return [first, run, ace, miss]


def _spits(game: Game) -> list[Step]:
    spit = Step(
        Position("2 Q 2 K 3", near="7", far="7", other="4", reserve="J"),
        says="Nobody can play?\n1, 2, 3, SPIT!",
        asks="Then play\nthe Queen.",
    )
    turning_over = Step(
        Position("2 Q 2 K 3", near="J7", far="97", other="4"),
        says="No spits left?\nThe piles turn over.",
        asks="Wait, then play\nthe Queen.",
        spits_as_the_game=True,
    )
    return [spit, turning_over] if game.recycles else [spit]


def _far_pile() -> Step:
    return Step(
        Position("3 Q 8 Q 3", near="7", far="7", other="K"),
        says="You can choose\nthe far pile.",
        asks="Hold {action} and\npress {middle} as well.",
        asks_with_a_cursor="{next} past the 8's\nfirst stop. {action}.",
        goal=PLAY_FAR,
    )


def _stacking() -> Step:
    return Step(
        Position("29 K 39 Q 3", near="6", far="6", other="J"),
        says="Stack a pair to\nturn a card up.",
        asks="Press {middle} to\nmove the 9.",
        asks_with_a_cursor="{action} moves\nthe 9.",
        asks_with_one_press="No card fits, so\npress {near}",
        goal=STACK,
    )


def _discard_and_tie() -> list[Step]:
    discard = Step(
        Position("2 Q 2 K 3", near="J7", far="J7", other="8", draw="4455"),
        says="No fit? Discard a 7,\nand draw a card.",
        asks="To discard,\ntap {action}.",
        asks_with_a_cursor="{next} past your\ncards, then {action}.",
        asks_with_one_press="Hold {action} half a\nsecond. Let go.",
        goal=DISCARD,
        spits_as_the_game=True,
    )
    tie = Step(
        Position("2 Q 2 K 3", near="J7", far="J7", other="4", draw="5599"),
        says="Both stuck?\nYou can agree a tie.",
        asks="Press {middle} to\nask for one.",
        asks_with_a_cursor="{next} to 'Tie?',\nthen {action}.",
        asks_with_one_press="Hold {action}\nfor a second.",
        goal=TIE,
        spits_as_the_game=True,
    )
    return [discard, tie]


def _endings(game: Game, slap: bool, length: int) -> list[Step]:
    points = game.on_points
    going_out = Step(
        Position("9 - T - -", near="8", far="4", other="K"),
        says="Out first?\nYou win a point!" if points else "Out first?\nTake the small pile.",
        asks="Play both\nof your cards.",
        plays=2,
    )
    slapping = Step(
        Position("- - 9 - -", near="8", far="4", other="K"),
        says="When anyone is out,\nslap first!",
        asks="Play the 9, then\npress {action}.",
        asks_with_a_cursor="Play the 9, then\n{action} again.",
        asks_with_one_press="Play the 9, then\npress again.",
        goal=SLAP,
    )
    pausing = Step(
        Position("A - 5 - J", near="4", far="3", other="4"),
        says=(f"First to {length}" if points else "Fewest cards") + "\nwins the match!",
        asks="To pause, hold\n{action} for 1 s.",
        asks_with_a_cursor="To pause, hold\n{next} for 1 s.",
        asks_with_one_press="To pause, hold\n{next} for 1 s.",
        goal=PAUSE,
    )
    return [going_out, slapping, pausing] if slap else [going_out, pausing]
