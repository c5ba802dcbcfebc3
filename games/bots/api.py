from accounts.api.route import Route
from common.api.allowances import COSTLY
from common.api.fields import Strict
from common.api.operations import Needs, operation
from common.api.pages import page
from common.messages import say
from common.refusals import Refusal
from common.shapes import Page
from common.values import Json
from games.bots import hints
from games.bots.hints import HintShape
from games.history import positions, review
from games.history.review import MissShape
from games.log import access, store
from games.sharing.readers import LinkQuery, Reader

TAG = "games"


class Hint(Route):
    pool = "hints"

    @operation(
        "get_hint",
        Needs("play", allowance=COSTLY, acts=True),
        query=Strict,
        codes="not_seated game_over not_started left_game no_hints not_your_turn csrf_failed",
    )
    def get(self, id: str, query: Json) -> HintShape:
        """Get the best bot's moves, as far as the next hidden card. The game becomes assisted."""
        return hints.give(id, self.user)


class Review(Route):
    pool = "slow"

    @operation(
        "review_game",
        Needs("read", sign_in=False, allowance=COSTLY),
        query=LinkQuery,
        codes="no_review",
    )
    def get(self, id: str, query: Json) -> Page[MissShape]:
        """List the turns of a finished game in which a pay-off card was in reach, and was left."""
        outlook = Reader.of(self.caller, query).find(id)
        game = outlook.game
        if not game.rules.has_review:
            raise Refusal("no_review", say("{game} has no review.", game=game.rules.title))
        access.check_unsealed(game, "no_review")
        if not access.secrets_are_open(game):
            raise Refusal("no_review", say("Only a finished game has a review."))
        if outlook.keeps_secrets:
            raise Refusal("no_review", say("A review shows hidden cards, and this link does not."))
        tables = positions.tables(game.rules, store.events(game), game.secret, game.given_seed)
        return page(review.misses(tables), self.request)
