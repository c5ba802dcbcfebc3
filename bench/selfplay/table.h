/* Spite and Malice for two, in its two presets, by rank alone. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define EACH(i, n) for (int i = 0; i < (n); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define BIT(rank) (1 << (rank))

enum { WILD = 0, RANKS = 14, HAND_SIZE = 5, PILES = 4, MOST_STACKS = 8, STALLED_AFTER = 200 };
enum { HAND = -1, PAYOFF = -2 };  /* Any other source is a side pile. */
enum { PLAYING = -1, DRAWN = 2 }; /* Any other result is the winner's seat. */

typedef struct {
    int size;
    uint8_t cards[108];
} Pile;
typedef struct {
    Pile payoff, side[PILES];
    uint8_t hand[RANKS];
    int held;
} Seat;
typedef struct {
    Seat seats[2];
    Pile center[MOST_STACKS], stock, aside;
    uint8_t as_left[MOST_STACKS]; /* These are the heights at which this turn began. */
    Pile drawn; /* The last move drew these, and may have turned a pay-off card. */
    bool turned;
    int seat, idle, stuck, result;
    bool whole_deck; /* The pay-off piles are one whole deck, as in a full family game. */
} Table;

static bool family;
static int full, stacks, wild_as, forced; /* The last two are sets of ranks, as bits. */
static uint64_t seed;

static void use_preset(bool is_family) {
    family = is_family;
    full = family ? 13 : 12;
    stacks = family ? 8 : 3;
    forced = family ? BIT(1) | BIT(2) : 0;
    wild_as = (BIT(full + 1) - 2) & ~forced;
}

static int below(int limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 32) * limit >> 32;
}

static float either_way(void) { return below(2001) / 1000.0f - 1; }
static void push(Pile *pile, int card) { pile->cards[pile->size++] = card; }
static int pop(Pile *pile) { return pile->cards[--pile->size]; }
static int top(const Pile *pile) { return pile->cards[pile->size - 1]; }
static void pour(Pile *from, Pile *to) {
    while (from->size) push(to, pop(from));
}
static bool fits(int rank, int height) {
    return rank ? rank == height + 1 : wild_as & BIT(height + 1);
}

static int pop_any(Pile *pile) {
    int place = below(pile->size), card = pile->cards[place];
    pile->cards[place] = pop(pile);
    return card;
}

/* Give the ranks that may be discarded on a side pile. */
static int takes(const uint8_t *cards, int size) {
    if (!size || !family) return BIT(RANKS) - 1;
    int tops = cards[size - 1] ? BIT(cards[size - 1]) : takes(cards, size - 1) & wild_as;
    int ranks = (tops | tops >> 1) & ~BIT(WILD);
    return ranks & wild_as ? ranks | BIT(WILD) : ranks;
}

static void draw(Table *table) {
    Seat *seat = &table->seats[table->seat];
    for (; seat->held < HAND_SIZE && table->stock.size + table->aside.size; seat->held++) {
        if (!table->stock.size) pour(&table->aside, &table->stock), table->drawn.size = 0;
        push(&table->drawn, pop_any(&table->stock));
        seat->hand[top(&table->drawn)]++;
    }
}

static void deal(Table *table, const int sizes[2]) {
    *table = (Table){.result = PLAYING, .whole_deck = family && sizes[0] + sizes[1] == 52};
    EACH(card, family ? 52 : 104) push(&table->stock, (card % 13 + 1) % (full + 1));
    EACH(seat, 2)
        EACH(card, sizes[seat]) push(&table->seats[seat].payoff, pop_any(&table->stock));
    if (family)
        EACH(card, 56) push(&table->stock, card % RANKS);
    if (!family)
        EACH(seat, 2) table->seat = seat, draw(table), table->drawn.size = 0;
    table->seat = top(&table->seats[1].payoff) > top(&table->seats[0].payoff);
    draw(table);
}

static void play(Table *table, int source, int rank, int stack) {
    Seat *seat = &table->seats[table->seat];
    if (source == HAND) seat->hand[rank]--, seat->held--;
    else pop(source == PAYOFF ? &seat->payoff : &seat->side[source]);
    push(&table->center[stack], rank);
    table->stuck = 0;
    if (source == PAYOFF) table->idle = 0, table->turned = true;
    if (!seat->payoff.size) table->result = table->seat;
    if (table->center[stack].size == full)
        pour(&table->center[stack], family ? &table->aside : &table->stock);
    if (!seat->held) draw(table);
}

static void redeal(Table *table) {
    pour(&table->aside, &table->stock);
    EACH(stack, stacks) pour(&table->center[stack], &table->stock);
    EACH(number, 2) {
        Seat *seat = &table->seats[number];
        EACH(rank, RANKS)
            for (; seat->hand[rank]; seat->hand[rank]--) push(&table->stock, rank);
        seat->held = 0;
    }
    table->stuck = 0;
}

/* A pile of -1 is a pass. */
static void end_turn(Table *table, int rank, int pile) {
    Seat *seat = &table->seats[table->seat];
    bool stuck = pile < 0 && (seat->held == HAND_SIZE || !(table->stock.size + table->aside.size));
    if (pile >= 0) seat->hand[rank]--, seat->held--, push(&seat->side[pile], rank);
    table->stuck = stuck ? table->stuck + 1 : 0;
    if (++table->idle >= STALLED_AFTER || (table->stuck == 2 && !family)) {
        int lead = table->seats[0].payoff.size - table->seats[1].payoff.size;
        table->result = lead ? lead > 0 : DRAWN;
    }
    if (table->stuck == 2) redeal(table);
    EACH(stack, stacks) table->as_left[stack] = table->center[stack].size;
    table->seat = !table->seat;
    draw(table);
}
