"""Follows routes from screen to screen, and remembers the way back."""

from collections import namedtuple

from spit import loader, routes
from spit.routes import AGAIN, BACK, Route
from spit.shell.dispatcher import Dispatcher
from spit.shell.screen import Screen

# BACK builds a screen anew from its route, so that only one is ever in the heap.
_Visit = namedtuple("_Visit", "route row")
_TITLE = _Visit(routes.title(), row=0)


class Flow:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._context = dispatcher.context
        self._visits: list[_Visit] = []  # The last is the screen that is showing.
        self._has_garbage = False

    def follow(self) -> None:
        """Go where the screen has asked to."""
        self.go(self._leave())

    def go(self, route: Route) -> None:
        row = None
        found: Screen | Route = route
        while isinstance(found, Route):
            route = found
            if route is BACK:
                self._visits.pop()
            if route is BACK or route is AGAIN:
                route, row = self._visits.pop()
            found = routes.take(route, self._context)
        loader.finish_loading()
        if row is not None:
            found.come_back(row)
        self._remember(route, found)
        self._dispatcher.show(found)
        self._has_garbage = True

    def work(self) -> bool:
        """Collect garbage in an idle moment, so that no press has to. Returns False if there was none."""
        dispatcher = self._dispatcher
        # Only a menu's presses count, because on other screens a second player's may be about to follow.
        is_due = self._has_garbage or (dispatcher.pressed and dispatcher.screen.kind == "menu")
        self._has_garbage = dispatcher.pressed = False
        if is_due:
            loader.collect_garbage()
        return is_due

    def drop_screen(self) -> None:
        """It follows a crash, which may have been for want of memory."""
        try:
            self._dispatcher.close_screen()
        except Exception:  # The screen is broken already, and the first error is the one to show.
            pass
        self._context.round.report.send_to(None)  # A table may have failed before it could be closed.
        self._context.saved.in_a_round = False

    def _remember(self, route: Route, screen: Screen) -> None:
        if screen.kind == "table" or route.destination is _TITLE.route.destination:
            self._visits = [_TITLE]  # BACK from whatever follows a table leads to the title.
        else:
            # Going on to a screen that is on the way here forgets the visits since.
            way = [visit.route.destination for visit in self._visits] + [route.destination]
            self._visits[way.index(route.destination) :] = [_Visit(route, row=0)]

    def _leave(self) -> Route:
        """It is a call of its own, because MicroPython keeps whatever a running call has touched."""
        screen = self._dispatcher.screen
        route = screen.route
        assert route
        screen.show_leaving()
        opened_by = self._visits.pop().route
        self._visits.append(_Visit(screen.way_here or opened_by, screen.row))
        self._dispatcher.close_screen()
        return route
