"""What the suite for every game needs to know about this one."""

from games.catalog.spider import options
from games.catalog.spider.state import COLUMNS, Column
from games.engine.cards import RANK

TABLES = [(1, {"suits": 1}), (1, {"suits": 4}), (1, {"layout": list(options.pack(2))})]
WINNABLE = "web-188"  # a seed of one suit that `greedy` wins
GIVE_UP_AT = 200  # useless moves are nearly always left


def random_table(rng):
    return 1, {
        "suits": rng.choice([1, 1, 2, 4]),
        "auto_remove": rng.random() < 0.5,
        "deal_when": rng.choice(["any_time", "no_move_left"]),
        "winnable": rng.random() < 0.5,
    }


def pack(chosen, seats):
    return options.pack(chosen["suits"])


def cards(state):
    gone = [card for suit in state.removed for card in RANK if card[1] == suit]
    return [*state.stock, *gone, *(card for down, up in state.columns for card in down + up)]


def conceivable_moves(state, seat, rng):
    counts = [0, 1, 2, rng.randint(3, 14)]
    shifts = [f"move {a} {b} {n}" for a in COLUMNS for b in (*COLUMNS, "c11") for n in counts]
    return ["deal", *shifts, *(f"remove {name}" for name in COLUMNS)]


def rearrange(state, viewer, rng):
    hidden = [*state.stock, *(card for column in state.columns for card in column.down)]
    rng.shuffle(hidden)
    columns = tuple(Column(tuple(hidden.pop() for _ in down), up) for down, up in state.columns)
    return state._replace(columns=columns, stock=tuple(hidden))


def greedy(sight, rng):
    """Move whole runs onto a card that fits, or into a gap if that uncovers something; or deal."""
    columns = [Column((), tuple(filter(None, column))) for column in sight.view["columns"]]
    buried = [column.count(None) for column in sight.view["columns"]]

    def worth(move):
        if not move.startswith("move"):
            return 0 if move == "deal" else 1000
        _, source, target, count = move.split()
        source, onto, count = COLUMNS.index(source), columns[COLUMNS.index(target)].up, int(count)
        up = columns[source].up
        rests = len(up) > count and RANK[up[-count - 1]] == RANK[up[-count]] + 1
        if onto and not rests:
            return 100 + RANK[up[-count]]
        if not onto and not rests and (len(up) > count or buried[source]):
            return 50 - len(up) + count - buried[source]
        return -1 if not onto and len(up) > count else -2

    return max(sight.legal_moves, key=worth)


PLAYERS = [greedy]
