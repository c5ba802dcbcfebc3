from typing import Annotated, TypedDict

from accounts.api.route import Route
from common.api.allowances import COSTLY
from common.api.operations import Needs, operation
from common.messages import say
from common.refusals import Refusal
from common.values import Json
from games.arena import solving
from games.engine.names import Names
from games.engine.outbound import Viewer
from games.history.positions import PositionShape, position
from games.log import access
from games.sharing.readers import LinkQuery, Reader
from games.winnable import wins

TAG = "following"


class WinShape(TypedDict):
    moves: Annotated[list[str], "From the deal to the win."]
    positions: Annotated[list[PositionShape], "At the deal, and after each of those moves."]


class GameWin(Route):
    pool = "slow"

    @operation(
        "get_win", Needs("read", sign_in=False, allowance=COSTLY), query=LinkQuery, codes="no_win"
    )
    def get(self, id: str, query: Json) -> WinShape:
        """Get the solver's win of a `winnable` game that is over."""
        outlook = Reader.of(self.caller, query).find(id)
        game = outlook.game
        access.check_unsealed(game, "no_win")
        if not access.secrets_are_open(game):
            raise Refusal("no_win", say("A win is shown only once the game is over."))
        if outlook.keeps_secrets:
            raise Refusal("no_win", say("A win shows hidden cards, and this link does not."))
        seed = solving.seed_of(game.secret) if game.given_seed is None else game.given_seed
        if (moves := wins.find(game.rules, game.options, seed)) is None:
            raise Refusal("no_win", say("This site has no win for this deal."))
        viewer = Viewer(game.rules, 0, Names([say("The solver")]))
        tables = solving.tables(game.rules, game.options, seed, moves)
        shown = [position(table.unsaved[-1], table, viewer) for table in tables]
        return WinShape(moves=moves, positions=shown)
