"""The moves open to the seat whose turn it is. Bots and playouts spend their time here."""

from games.catalog.spite_and_malice.house import CENTER_STACKS, SIDE_PILES, WILD
from games.catalog.spite_and_malice.state import Player, State
from games.engine.cards import DECK, JOKER, Card

_DISCARDS = {card: [f"discard {card} {pile}" for pile in SIDE_PILES] for card in (*DECK, JOKER)}


def legal_moves(state: State) -> list[str]:
    house = state.house
    needs = [len(stack) + 1 for stack in state.center]
    moves = []
    forced = False
    for source, card in playable_cards(state.players[state.seat]).items():
        rank = house.rank[card]
        if rank == WILD or rank in needs:
            for place, need in enumerate(needs):
                if need == rank or (rank == WILD and need in house.wild_as):
                    moves.append(f"play {source} {CENTER_STACKS[place]}")
            forced = forced or rank in house.forced
    return moves if forced else moves + (discards(state) or ["pass"])


def playable_cards(player: Player) -> dict[str, Card]:
    """Give the cards within a player's reach, by the word that a move uses for each."""
    cards = {"payoff": player.payoff[-1]}
    for card in player.hand:
        cards[card] = card
    for place, pile in enumerate(player.side):
        if pile:
            cards[SIDE_PILES[place]] = pile[-1]
    return cards


def discards(state: State) -> list[str]:
    house, player = state.house, state.players[state.seat]
    hand = dict.fromkeys(player.hand)
    if not house.descending:
        return [move for card in hand for move in _DISCARDS[card]]
    takes = list(enumerate(map(house.side_takes, player.side)))
    moves = []
    for card in hand:
        rank = house.rank[card]
        for place, ranks in takes:
            if rank in ranks:
                moves.append(_DISCARDS[card][place])
    return moves
