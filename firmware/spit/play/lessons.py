"""The lessons' steps, and their positions. Only one step is kept in the heap, so this is let go."""

from spit.play.computer import NEVER_MS
from spit.play.goals import DISCARDED, FAR, MISSED_ONE, PAUSED, SLAPPED, STACKED, TIED
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.rules.cards import CENTRE, DRAW, LEFT, NOWRAP, PILES, RANKS, RESERVE, STACK, THREE, card_of
from spit.rules.games import game_of
from spit.rules.shuffle import Generator
from spit.rules.table import Table

_PAUSE = ("To pause, hold|ACTION for 1 s.", "To pause, hold|NEXT for 1 s.", "To pause, hold|^ for 1 s.")

# What the game must have, or with "-" lack; the position, as `_lay_out` reads it; the goal, or the number of
# cards to play; the two lines above the table; and the two below, for pile buttons, the cursor and one press.
# The last stands for any that follow, "" leaves the step out, "#" is the key of the third pile, and "%" the
# match's length.
_STEPS = (
    ("", "2 K 8 4 2 7 J - 5", 1, "Play one higher|or one lower.",
     "Press # to|play the 8.", "NEXT to the 8,|then PLAY.", "The 8 fits the 7:|press ^"),
    ("-three", "5 K 4 9 6 3 J - 9", 3, "No turns:|it is a race!", "Play 4, then 5,|then 6."),
    ("three", "5 K 4 9 6 3 J - 9", 3, "No turns! A match|has a third pile.", "Play 4, then 5,|then 6."),
    ("-nowrap", "2 T A 5 T K 7 - 4", 2, "An Ace joins|King and 2.", "Play the Ace,|then the 2."),
    ("nowrap", "2 T A 5 T K 3 - 8", 2, "An Ace can't go|on a King.", "Play the 2,|then the Ace."),
    ("-draw", "K 6 Q K 9 5 2 - 3", MISSED_ONE, "A wrong card|makes you wait.",
     "Try a King.|", "Try a King.|", "None fits the 2.|Try it: press _"),
    ("draw", "K 6 Q K 9 5 2 - 3", MISSED_ONE, "Wrong? You wait.|Again? +1 card!",
     "Try a King.|", "Try a King.|", "None fits the 2.|Try it: press _"),
    ("", "2 Q 2 K 3 7 7 J 4", 1, "Nobody can play?|1, 2, 3, SPIT!", "Then play|the Queen."),
    ("recycles", "2 Q 2 K 3 J7 97 - 4", 1, "No spits left? The|centre turns over.",
     "Wait, then play|the Queen."),
    ("", "3 Q 8 Q 3 7 7 - K", FAR, "You can choose|the far pile.",
     "Hold ACTION and|press # as well.", "NEXT past the 8's|first stop. PLAY.", ""),
    ("stack", "29 K 39 Q 3 6 6 - J", STACKED, "Stack a pair to|turn a card up.",
     "Press # to|move the 9.", "PLAY moves|the 9.", "No card fits, so|press ^"),
    ("draw", "2 Q 2 K 3 J7 J7 - 8 4455", DISCARDED, "No fit? Discard a|7, and draw one.",
     "To discard,|tap ACTION.", "NEXT past your|cards, then PLAY.", "Hold _ for half|a second. Let go."),
    ("draw", "2 Q 2 K 3 J7 J7 - 4 5599", TIED, "Both stuck? You|can agree a tie.",
     "Press # to|ask for one.", "NEXT to 'a tie?',|then PLAY.", "Hold _|for a second."),
    ("-points", "9 - T - - 8 4 - K", 2, "Out first? You get|the smaller pile.", "Play both|of your cards."),
    ("points", "9 - T - - 8 4 - K", 2, "Out first?|You win a point!", "Play both|of your cards."),
    ("slap", "- - 9 - - 8 4 - K", SLAPPED, "When anyone is|out, slap first!",
     "Play the 9, then|press ACTION.", "Play the 9, then|PLAY again.", "Play the 9, then|press again."),
    ("-points", "A - 5 - J 4 3 - 4", PAUSED, "Fewest cards|wins the match!") + _PAUSE,
    ("points", "A - 5 - J 4 3 - 4", PAUSED, "First to %|wins the match!") + _PAUSE,
)  # fmt: skip


def steps_for(rules: int, slap: bool, scheme: int) -> list[tuple[str, str, int, str]]:
    """Each one's need, position, goal and four lines. `scheme` counts as the table above does."""
    game = game_of(rules)
    has = {
        "": True,
        "three": rules & THREE,
        "nowrap": rules & NOWRAP,
        "stack": rules & STACK,
        "slap": slap,
        "draw": game.draw_pile,
        "recycles": game.recycles,
        "points": game.on_points,
    }
    steps = []
    for need, position, goal, lead, *orders in _STEPS:
        order = orders[min(scheme, len(orders) - 1)]
        if order and bool(has[need.lstrip("-")]) != need.startswith("-"):
            steps.append((need, position, goal, lead + "|" + order))
    return steps


def set_step(
    round: Round, rules: int, slap: bool, kind: type[Seat], seat: int, step: int
) -> tuple[int, int, str]:
    """Start the round from that step's position. Gives the number of steps, and its goal and words."""
    steps = steps_for(rules, slap, 0 if kind is PileSeat else 1 + kind.one_press)
    need, position, goal, words = steps[step]
    referee = round.referee
    _lay_out(referee.table, rules, seat, need, position)
    referee.use_plain_rules()
    referee.slap_rule = goal == SLAPPED
    referee.start_match()
    round.start((kind, Seat) if seat == LEFT else (Seat, kind), Generator())
    if goal == TIED:
        referee.held_back_ms = NEVER_MS
    return len(steps), goal, words


def _lay_out(table: Table, rules: int, seat: int, need: str, position: str) -> None:
    """A position is ranks, bottom first, for the learner's five piles, the near and far centre piles, the
    learner's reserve, a pile of the opponent's, and the draw pile.

    The lesson's words need the place of a third centre pile. A step that isn't about the game's own way of
    spitting takes Classic's, in which a position that has gone wrong comes to an end.
    """
    stacks = [seat * PILES + pile for pile in range(PILES)]
    stacks += [CENTRE + seat, CENTRE + 1 - seat, RESERVE + seat, (1 - seat) * PILES + 2, DRAW]
    heaps = position.split()
    own_game = need == "recycles" or len(heaps) == len(stacks)
    table.clear(rules & ~THREE if own_game else rules & (NOWRAP | STACK))
    laid = ""
    for stack, heap in zip(stacks, heaps):
        for rank in heap.strip("-"):
            table.place(stack, card_of(RANKS.index(rank), (RANKS.index(rank) + laid.count(rank)) % 4))
            laid += rank
