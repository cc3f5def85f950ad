"""The screens. Each module knows no other, and spit/routes.py leads from one to the next."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens import (
        crash,
        deal,
        even_up,
        higher_lower,
        last_round,
        laying,
        lesson,
        lesson_deal,
        lesson_pages,
        look,
        main_menu,
        medals,
        name,
        opponents,
        pause,
        player,
        players,
        power_on,
        reset,
        rivalry,
        round,
        round_end,
        round_result,
        self_test,
        settings,
        statistics,
        title,
        winner,
    )
