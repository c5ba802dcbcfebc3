"""Which games have an analysis, and asking for one."""

from datetime import timedelta
from functools import partial

from django.db import transaction

from accounts import throttle
from common import nudges, tasks
from common.messages import say
from common.refusals import Refusal
from games.analysis.models import Analysis
from games.history.analysis import AnalysisShape
from games.log import access
from games.models import Game
from games.sharing.readers import Outlook

MOST_EVENTS = 5000
_NEW = throttle.Limit(say("Too many games to analyse."), 60, timedelta(hours=1))


def check_open(outlook: Outlook) -> None:
    game = outlook.game
    if not game.rules.has_analysis:
        raise _refusal(say("{game} has no analysis.", game=game.rules.title))
    if len(game.seats) != 2:
        raise _refusal(say("Only a game for two has an analysis."))
    access.check_unsealed(game, "no_analysis")
    if not access.secrets_are_open(game):
        raise _refusal(say("Only a finished game has an analysis."))
    if outlook.keeps_secrets:
        raise _refusal(say("An analysis shows hidden cards, and this link does not."))
    if game.seq > MOST_EVENTS:
        raise _refusal(say("A game of over {most:,} events has no analysis.", most=MOST_EVENTS))


def result_of(game: Game) -> AnalysisShape | None:
    found = Analysis.objects.filter(game=game).first()
    if found and found.has_failed:
        raise _refusal(say("This game could not be analysed."))
    return found.result if found else None


def ask_for(game: Game, who: str) -> None:
    if Analysis.objects.filter(game=game).exists():
        return
    throttle.spend((_NEW, who))
    Analysis.objects.get_or_create(game=game)
    transaction.on_commit(partial(nudges.send, partial(tasks.start, "bots.analyse")))


def _refusal(why: str) -> Refusal:
    return Refusal("no_analysis", why)
