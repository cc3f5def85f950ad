"""The way out of a round that is over."""

from spit import routes
from spit.routes import Route
from spit.shell.context import Context
from spit.state.scoring import score_round


def finish_round(context: Context) -> Route:
    """It saves before the result is shown, so that the result can say if that failed."""
    saved = context.saved
    bests = score_round(saved, context.round)
    saved.save()
    return routes.round_result(bests) if saved.in_progress else routes.winner(bests)
