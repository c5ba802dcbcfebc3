"""What a seat may see, of the table and of each effect."""

from common.values import Json
from games.catalog.spite_and_malice.state import State

PUBLIC_EFFECTS = {
    "tied": ("seats",),
    "turned": ("seat", "card"),
    "turn": ("seat", "number"),
    "drew": ("seat", "count"),
    "played": ("seat", "card", "from", "to", "as"),
    "discarded": ("seat", "card", "to"),
    "passed": ("seat", "stuck"),
    "cleared": ("stack", "recycled"),
    "restocked": ("count",),
    "redealt": ("count",),
}


def view(state: State, viewer: int | None) -> Json:
    return {
        "center": [list(stack) for stack in state.center],
        "stock_count": len(state.stock),
        "set_aside_count": len(state.set_aside),
        "turn": state.turn,
        "idle_turns": state.idle_turns,
        "players": [
            {
                "payoff_top": player.payoff[-1] if player.payoff else None,
                "payoff_count": len(player.payoff),
                "hand": list(player.hand) if seat == viewer else None,
                "hand_count": len(player.hand),
                "side": [list(pile) for pile in player.side],
                "stuck": seat in state.stuck,
                "left": seat not in state.playing,
            }
            for seat, player in enumerate(state.players)
        ],
    }
