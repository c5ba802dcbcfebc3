/* What the seat to move can see, and the ways in which its turn can go. */

enum { MOST_LINES = 200, SEEN = 1024 };

typedef struct Line {
    Spot spot;
    const struct Line *earlier;
    int source, rank, stack, plays, wilds;
    bool refills;
} Line;
typedef struct {
    const Line *line;
    int rank, pile;
    float worth;
} Choice;

static Ranks ranks_of(const Pile *pile) { return (Ranks){pile->cards, pile->size}; }
static bool scores(const Line *line) { return line->source == PAYOFF; }

static Spot spot_of(const Table *table) {
    const Seat *seat = &table->seats[table->seat];
    Spot spot = {.held = seat->held};
    memcpy(spot.hand, seat->hand, RANKS);
    EACH(stack, stacks) spot.heights[stack] = table->center[stack].size;
    EACH(pile, PILES) spot.side[pile] = ranks_of(&seat->side[pile]);
    return spot;
}

static Scene scene_of(const Table *table) {
    const Seat *own = &table->seats[table->seat], *rival = &table->seats[!table->seat];
    Scene scene = {
        top(&own->payoff),
        own->payoff.size,
        top(&rival->payoff),
        rival->payoff.size,
        rival->held,
        .cards = table->stock.size + table->aside.size + own->held,
        .as_left = table->as_left,
    };
    EACH(stack, stacks) scene.cards += table->center[stack].size;
    EACH(pile, PILES) {
        scene.their_side[pile] = ranks_of(&rival->side[pile]);
        scene.cards += own->side[pile].size;
    }
    /* The unseen cards count as one heap, unless a player could work out the pay-off piles' share.
     */
    int unseen[RANKS] = {0}, total = 1;
    EACH(rank, RANKS) unseen[rank] = rival->hand[rank];
    EACH(card, table->stock.size) unseen[table->stock.cards[card]]++;
    if (!table->whole_deck)
        EACH(seat, 2)
            EACH(card, table->seats[seat].payoff.size - 1)
                unseen[table->seats[seat].payoff.cards[card]]++;
    EACH(rank, RANKS) total += unseen[rank];
    EACH(rank, RANKS) scene.shares[rank] = 100 * unseen[rank] / total;
    return scene;
}

static Scene after_scoring(Scene scene) {
    scene.goal = UNKNOWN, scene.left--, scene.cards++;
    return scene;
}

static Line then(const Line *line, int source, int rank, int stack) {
    Line next = {line->spot, line, source, rank, stack, line->plays + 1, line->wilds + !rank};
    Spot *spot = &next.spot;
    if (source == HAND) spot->hand[rank]--, spot->held--;
    else if (source != PAYOFF) spot->side[source].size--;
    if (++spot->heights[stack] == full) spot->heights[stack] = 0;
    next.refills = !spot->held && (source == HAND || !spot->heights[stack]);
    return next;
}

static bool is_new(uint64_t *seen, const Line *line) {
    const Spot *spot = &line->spot;
    uint64_t heights = 0, key = 1 + scores(line);
    EACH(stack, stacks) heights += (uint64_t)1 << 4 * spot->heights[stack];
    EACH(rank, RANKS) key = key * 6 + spot->hand[rank];
    EACH(pile, PILES) key = key * 64 + spot->side[pile].size;
    key = (key * 0x9E3779B97F4A7C15u + heights) * 0x9E3779B97F4A7C15u;
    int place = key >> 54;
    while (seen[place] && seen[place] != key) place = (place + 1) % SEEN;
    if (seen[place]) return false;
    seen[place] = key;
    return true;
}

/* List the lines, shortest first, as far as the next hidden card. Give their number. */
static int list_lines(Line *lines, Spot start, int goal) {
    uint64_t seen[SEEN] = {0};
    int size = 1;
    lines[0] = (Line){.spot = start};
    for (const Line *line = lines; line < lines + size; line++) {
        if (line->refills || scores(line)) continue;
        const Spot *spot = &line->spot;
        int tried = 0;
        EACH(stack, stacks) {
            int height = spot->heights[stack];
            if (tried & BIT(height)) continue;
            tried |= BIT(height);
            for (int source = PAYOFF; source < PILES; source++)
                EACH(wild, 2) {
                    int rank = wild ? WILD : height + 1;
                    const Ranks *pile = spot->side + MAX(source, 0);
                    bool there = source == PAYOFF ? goal == rank
                                 : source == HAND
                                     ? spot->hand[rank]
                                     : pile->size && pile->cards[pile->size - 1] == rank;
                    if (!there || !fits(rank, height)) continue;
                    if (size >= (source == PAYOFF ? 2 : 1) * MOST_LINES) continue;
                    lines[size] = then(line, source, rank, stack);
                    size += is_new(seen, lines + size);
                }
        }
    }
    return size;
}

static bool may_end(const Line *line, int goal) {
    const Spot *spot = &line->spot;
    if (line->refills || scores(line)) return false;
    if (forced)
        EACH(stack, stacks) {
            int rank = spot->heights[stack] + 1;
            if (!(forced & BIT(rank))) continue;
            if (rank == goal || spot->hand[rank]) return false;
            EACH(pile, PILES)
                if (spot->side[pile].size
                    && spot->side[pile].cards[spot->side[pile].size - 1] == rank)
                    return false;
        }
    return true;
}

/* List each discard, or else the pass. Give their number. */
static int list_endings(Choice *endings, const Line *line) {
    int size = 0, empties = 0;
    EACH(pile, PILES) {
        Ranks side = line->spot.side[pile];
        if (!side.size && empties++) continue;
        int taken = takes(side.cards, side.size);
        EACH(rank, RANKS)
            if (line->spot.hand[rank] && taken & BIT(rank))
                endings[size++] = (Choice){line, rank, pile};
    }
    if (!size) endings[size++] = (Choice){line, WILD, -1};
    return size;
}

/* The spot borrows `room` for the pile that grows. */
static Spot after_ending(Choice ending, Pile *room) {
    Spot spot = ending.line->spot;
    if (ending.pile < 0) return spot;
    Ranks *pile = &spot.side[ending.pile];
    memcpy(room->cards, pile->cards, room->size = pile->size);
    push(room, ending.rank);
    *pile = ranks_of(room);
    spot.hand[ending.rank]--, spot.held--;
    return spot;
}

static void follow(Table *table, const Line *line) {
    if (!line->earlier) return;
    follow(table, line->earlier);
    play(table, line->source, line->rank, line->stack);
}
