"""The end of the lesson: its medal, and the way into a first match."""

from spit import routes
from spit.draw import pictures
from spit.play.opponents import opponent_at
from spit.rules.cards import NOBODY
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.menu import Row
from spit.shell.pictured import PicturedMenu
from spit.state import medals
from spit.state.matches import waiting
from spit.state.medals import MEDALS
from spit.state.profiles import seated


class LessonEndMenu(PicturedMenu):
    heading = "WELL DONE!"
    deaf_ms = 700
    way_back = routes.title()
    first_row_leads = True

    def __init__(self, context: Context, seat: int, pace_ms: int) -> None:
        """The lesson counts for whoever plays alone."""
        super().__init__(context)
        self._seat = seat
        self._profile = profile = seated(context.saved, context.saved.settings, NOBODY)
        profile.medals |= medals.set_of([medals.LEARNER])
        profile.pace_ms = profile.pace_ms or pace_ms
        profile.store()
        context.saved.settings["lesson_offered"] = 0
        context.saved.save()
        context.sound(sounds.WON)

    def make_rows(self) -> list[Row]:
        if waiting(self.context.saved, self._seat):
            return [
                Row("Carry on with the match", routes.carry_on(self._seat)),
                Row("To the title", routes.title()),
            ]
        opponent = opponent_at(self._profile.step).name
        return [
            Row(f"Play {opponent}!", routes.new_match(self._seat)),
            Row("To the title" if self.context.controls.one_player else "Play with a friend", routes.title()),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        picture = pictures.medal(MEDALS.index(medals.LEARNER), self.picture_size())
        self.draw_picture(picture, medals.LEARNER.name, "A medal! Now you can play")
