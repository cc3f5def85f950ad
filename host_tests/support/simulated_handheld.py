"""Getting a simulated handheld into a state, through its buttons wherever that can be done."""

from unittest.mock import patch

from spit.play.phases import LIVE
from spit.rules.cards import CENTRE
from spit.rules.record import position_lines
from spit_tools.boards import load_board
from spit_tools.people.hands import Hands
from spit_tools.people.players import pick, row_labels
from spit_tools.records import parse_record
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.presets import save_with
from spit_tools.sim.simulator import Simulator
from spit_tools.web.port_files import PAGE_BOARD, Glass
from spit_tools.web.twin import PageTwin

MS = 1000
SECOND = 1_000_000


class Handheld(Simulator):
    def __init__(
        self,
        board="pad",
        seed=1,
        drive=None,
        held=(),
        wireless=False,
        **settings,
    ):
        drive = drive or MemoryDrive(save_with(**settings) if settings else None)
        self.glass = board if isinstance(board, Glass) else None
        board = PAGE_BOARD if self.glass else board
        super().__init__(load_board(board) if isinstance(board, str) else board, seed, drive)
        self.hands = tuple(Hands(self, seat) for seat in range(len(self.board.seats)))
        self.left, self.right = self.hands[0], self.hands[-1]  # One player's hands are both.
        for gpio in held:
            self.set_pin(gpio, 0)
        self.circuit.wireless = wireless
        if self.glass:
            self.page = PageTwin(self, self.glass)
        else:
            self.power_on()
        self.table = self.saved.match.table

    def start(self):
        self.left.ready()
        self.right.ready()
        self.run_for(100 * MS)
        return self

    def start_from(self, record):
        """Start a match whose first deal is that position."""
        match = self.saved.match

        def deal(*_):
            del match.deal
            copy_position(record, match.table)

        match.deal = deal
        return self.start()

    def until_live(self):
        while self.round.phases.phase != LIVE:
            self.run_for(20 * MS)
        return self

    def line(self, name):
        """One line of the position, without its name."""
        return next(line for line in position_lines(self.table) if line.startswith(name)).split(" ", 1)[1]

    def labels(self):
        return row_labels(self)

    def pick(self, *labels, hands=None):
        for label in labels:
            pick(self, hands or self.left, label)
        return self

    def open_menu(self):
        return self.pick("Menu")

    def press_on(self):
        """The other button of a result."""
        self.run_for(max(0, self.screen.deaf_ms - self.context.now_ms) * MS)
        self.left.tap(self.left.next)
        return self

    def start_alone(self, hands=None):
        return self.pick("1 player", "Play!", hands=hands)

    def learn(self, hands=None):
        """Start the lesson's first step."""
        return self.pick("Learn to play", "Next", hands=hands)

    def again(self):
        """Go on from a result to the next round, past any medals, and with no to any offer."""
        self.run_for(SECOND)
        for hands in self.hands:
            if self.screen.kind == "ready":
                hands.ready()
        while self.screen.kind == "menu":
            self.pick(self.labels()[self.screen_name in ("EvenUpOfferMenu", "HigherLowerMenu")])
        self.run_for(100 * MS)
        return self

    def profile(self, slot=0):
        return self.sandbox.load("spit.state.profiles").Profile(self.saved, slot)

    def give(self, slot=0, **fields):
        """Set a player's fields and statistics."""
        profile = self.profile(slot)
        for name, value in fields.items():
            if name in profile.statistics:
                profile.statistics[name] = value
            else:
                assert hasattr(profile, name)
                setattr(profile, name, value)
        profile.store()
        return self

    def win(self, seat):
        """End the round that is on at once, as if that seat had gone out in 20 s. Both have played."""
        self.until_live().table.layout_size[seat] = 0
        for recap in self.round.referee.recaps.of:
            recap.moves += 3
        self.round.phases.out_ms = self.round.phases.countdown.opened_ms + 20_000
        self.screen.go(self.routes.finish_round())
        self.run_for(20 * MS)
        return self

    def refusing_to_cut(self):
        lettering = self.sandbox.load("spit.draw.lettering")
        cut = lettering.cut

        def refuse_to_cut(text, *room):
            assert len(cut(text, *room)) == len(text), f"{text!r} does not fit"
            return cut(text, *room)

        return patch.object(lettering, "cut", refuse_to_cut)

    def texts(self):
        """Every piece of text on the screen, found by drawing it again. None may have been cut short."""
        found = []
        canvas = self.context.canvas
        canvas.text = lambda text, *style: (
            found.append(text if isinstance(text, str) else text.decode()),
            type(canvas).text(canvas, text, *style),
        )
        self.finish_drawing()
        found.clear()
        with Handheld.refusing_to_cut(self):
            self.dispatcher.draw()
        del canvas.text
        return "".join(found)

    def lesson_asks(self):
        """The buttons are not yet named."""
        asked = self.sandbox.load("spit.screens.laying").asked
        return asked(self.context, self.screen.exercise, self.screen._lesson.seat)

    def restarted(self):
        """The same handheld after a power cut."""
        return Handheld(self.glass or self.board, 99, self.drive)


def assert_as_redrawn(handheld, case=None):
    handheld.finish_drawing()
    shown = handheld.panel.pixels()
    handheld.dispatcher.draw()
    assert handheld.panel.pixels() == shown, case
    return shown


def placements(table):
    """The arguments to Table.place that lay that table out again."""
    return [
        (stack, card, stack >= CENTRE or index <= table.face_down[stack])
        for stack, size in enumerate(table.size)
        for index, card in enumerate(table.cards[stack][:size])
    ]


def copy_position(record, table):
    source, _ = parse_record(record.replace(";", "\n"), "test")
    table.clear(source.rules)
    for placement in placements(source):
        table.place(*placement)
    return table
