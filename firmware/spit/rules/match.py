"""A match: deals, pick-ups and points, from a seed to a winner."""

from spit.rules.cards import CENTRE, DECK, DRAW, LEFT, NO_STACK, NOBODY, PILES, RESERVE, RIGHT
from spit.rules.outcome import pile_taken, round_winner
from spit.rules.shuffle import Generator
from spit.rules.table import Table


class Match:
    """Everything but `table` stands still during a round, so a copy taken then resumes from its deal."""

    def __init__(self) -> None:
        self.table = Table()
        self.generator = Generator()
        self.owner = bytearray(DECK)  # Classic: the seat that holds each card
        self.points = bytearray(2)  # in a game on points
        self._dealer = Generator()
        self._hand = bytearray(DECK)
        self.start(0, 0, 0)

    def start(self, seed: int, rules: int, length: int) -> None:
        """`length` is the points to win, or Classic's number of rounds, with 0 for no limit."""
        self.rules = rules
        self.length = length
        self.rounds_played = 0
        self.winner = NOBODY
        self.points[LEFT] = self.points[RIGHT] = 0
        self.generator.seed(seed)
        for card in range(DECK):
            self.owner[card] = LEFT if card < DECK // 2 else RIGHT
        self.generator.shuffle(self.owner, DECK)

    def held(self, seat: int) -> int:
        right = sum(self.owner)
        return right if seat == RIGHT else DECK - right

    def deal(self, left_piles: int = PILES, right_piles: int = PILES) -> None:
        """A seat with fewer piles gets as many cards as ever, so fewer of them show."""
        self.table.clear(self.rules)
        self.table.piles[LEFT] = left_piles
        self.table.piles[RIGHT] = right_piles
        self._dealer.words[:] = self.generator.words
        if self.table.game.on_points:
            self._deal_afresh()
        else:
            self._deal_holding(LEFT)
            self._deal_holding(RIGHT)

    def finish_round(self, slapper: int = NOBODY, slapped: int = NO_STACK) -> None:
        """Score the table, which is left as it is for the result screen. `slapped` is a centre pile."""
        self.generator.words[:] = self._dealer.words
        self.rounds_played += 1
        winner = round_winner(self.table)
        if self.table.game.on_points:
            self._score(winner, slapper)
        else:
            self._pick_up(winner if slapper == NOBODY else slapper, slapped)

    def _deal_afresh(self) -> None:
        for card in range(DECK):
            self._hand[card] = card
        self._dealer.shuffle(self._hand, DECK)
        dealt = 0
        for pile in range(2 * PILES):
            for _ in range(self.table.game.depths[pile % PILES]):
                self._lay(pile // PILES, pile % PILES, self._hand[dealt])
                dealt += 1
        for index in range(dealt, DECK):
            self.table.place(DRAW if self.table.game.draw_pile else RESERVE + index % 2, self._hand[index])

    def _deal_holding(self, seat: int) -> None:
        hand = self._hand
        count = 0
        for card in range(DECK):
            if self.owner[card] == seat:
                hand[count] = card
                count += 1
        self._dealer.shuffle(hand, count)
        depths = self.table.game.depths
        for row in range(max(depths)):
            for pile in range(PILES):
                if count and row < depths[pile]:
                    count -= 1
                    self._lay(seat, pile, hand[count])
        for index in range(count):
            self.table.place(RESERVE + seat, hand[index])

    def _lay(self, seat: int, pile: int, card: int) -> None:
        table = self.table
        if table.piles[seat] < PILES:
            pile = table.layout_size[seat] % table.piles[seat]
        table.place(seat * PILES + pile, card)

    def _score(self, winner: int, slapper: int) -> None:
        if winner == NOBODY:
            return
        self.points[winner] += 1
        if slapper != NOBODY:
            self.points[slapper] += 1
        if self.points[winner] >= self.length:
            self.winner = winner
        elif self.points[1 - winner] >= self.length:
            self.winner = 1 - winner

    def _pick_up(self, chooser: int, slapped: int) -> None:
        table = self.table
        for centre in (CENTRE, CENTRE + 1):
            taker = LEFT if pile_taken(table, LEFT, chooser, slapped) == centre else RIGHT
            for index in range(table.size[centre]):
                self.owner[table.cards[centre][index]] = taker
        left = self.held(LEFT)
        if (left in (0, DECK) or 0 < self.length <= self.rounds_played) and left != DECK // 2:
            self.winner = LEFT if left < DECK // 2 else RIGHT
