/* The twin of master/inputs.py, which explains them. train_spite.py checks that the two agree. */

enum { UNKNOWN = 14, SLOTS = 64 };
enum { ENDED, MOVING, DISCARDING, STAGES };
enum {
    SCENE = 0,
    THEIR_PILE = 11,
    OWN_PILE = 20,
    OF_HAND = 29,
    CENTER = 33,
    PROSPECTS = 42,
    GROUPS = 56
};

typedef struct {
    int size;
    uint16_t on[160];
} Inputs;
typedef struct {
    const uint8_t *cards;
    int size;
} Ranks;
typedef struct {
    int missing, wilds, need, scarcity;
} Lack;
typedef struct {
    int goal, left, their_goal, their_left, their_hand, cards, shares[RANKS];
    Ranks their_side[PILES];
    const uint8_t *as_left;
} Scene;
typedef struct {
    uint8_t heights[MOST_STACKS], hand[RANKS];
    int held;
    Ranks side[PILES];
} Spot;

static void on(Inputs *inputs, int group, int slot) {
    inputs->on[inputs->size++] = group * SLOTS + slot;
}
static int count(int ranks) { return __builtin_popcount(ranks); }
static int wrapped(int steps) { return steps < 0 ? steps + full : steps; }
static bool natural(int goal) { return goal != WILD && goal != UNKNOWN; }
static int before(int rank, int goal) {
    return !rank ? 13 : natural(goal) ? wrapped(goal - rank) : 14;
}
static int onward(int ranks) { return (ranks << 1 | (ranks >> full) << 1) & (BIT(full + 1) - 2); }

static int spread(int needs, int shown) {
    for (int more; (more = onward(needs & shown & ~BIT(WILD)) & ~needs);) needs |= more;
    return needs;
}

static int far(const uint8_t *heights, int goal) {
    int least = natural(goal) ? full : 0;
    if (least)
        EACH(stack, stacks) least = MIN(least, wrapped(goal - 1 - heights[stack]));
    return least;
}

static int near_top(Ranks pile) {
    int ranks = 0;
    for (int place = pile.size - 1; place >= 0; place--) {
        int rank = pile.cards[place], over = place + 1 < pile.size ? pile.cards[place + 1] : WILD;
        if (rank && over && rank != over + 1) break;
        ranks |= BIT(rank);
    }
    return ranks;
}

static int shown_by(const Ranks *side) {
    int ranks = 0;
    EACH(pile, PILES) ranks |= near_top(side[pile]);
    return ranks;
}

static int last_four(int goal, int shown) {
    int pattern = 0;
    if (!natural(goal)) return 16;
    EACH(back, 4) pattern |= (shown >> (wrapped(goal - 2 - back) + 1) & 1) << back;
    return pattern;
}

static Lack lack(const Scene *scene, int goal, int length, const Ranks *side, const uint8_t *hand) {
    Ranks piles[PILES];
    memcpy(piles, side, sizeof piles);
    int missing = 0, wilds = hand[WILD], rarest = 15;
    for (; length; length--) {
        int rank = wrapped(goal - length - 1) + 1;
        Ranks *best = NULL;
        for (Ranks *pile = piles; pile < piles + PILES; pile++) {
            while (pile->size && !pile->cards[pile->size - 1]) wilds++, pile->size--;
            if (!pile->size || pile->cards[pile->size - 1] != rank) continue;
            if (!best || (pile->size > 1 && pile->cards[pile->size - 2] == rank + 1)) best = pile;
        }
        if (best) best->size--;
        else if (!hand[rank]) missing |= BIT(rank), rarest = MIN(rarest, scene->shares[rank]);
    }
    int need = count(missing) - MIN(wilds, count(missing & wild_as));
    if (goal == UNKNOWN) return (Lack){6, MIN(wilds, 3), 6, 0};
    return (Lack){MIN(count(missing), 5), MIN(wilds, 3), MIN(need, 5), rarest / 3};
}

static Lack their_lack(const Scene *scene, int length) {
    static const uint8_t no_hand[RANKS];
    return lack(scene, scene->their_goal, length, scene->their_side, no_hand);
}

static void of_pile(Inputs *inputs, int first, Ranks pile, int goal, int other_goal) {
    on(inputs, first, MIN(pile.size, 9));
    if (!pile.size) return;
    const uint8_t *last = pile.cards + pile.size - 1;
    on(inputs, first + 1, *last);
    on(inputs, first + 2, before(*last, goal));
    on(inputs, first + 3, before(*last, other_goal));
    if (pile.size == 1) return;
    int breaks = 0, wilds = 0;
    EACH(place, pile.size - 1) {
        int under = pile.cards[place], over = pile.cards[place + 1];
        wilds += !under;
        breaks += under && over && under != over && under != over + 1;
    }
    on(inputs, first + 4, *last && last[-1] ? last[-1] - *last + 12 : 25);
    on(inputs, first + 5, MIN(breaks, 7) * 3 + MIN(wilds, 2));
    on(inputs, first + 6, before(last[-1], goal));
    if (pile.size == 2) return;
    on(inputs, first + 7, before(last[-2], goal));
    on(inputs, first + 8, last[-1] && last[-2] ? last[-2] - last[-1] + 12 : 25);
}

static void of_scene(Inputs *inputs, const Scene *scene) {
    int goal = scene->goal, theirs = scene->their_goal, shown = shown_by(scene->their_side);
    int lead = MAX(-6, MIN(6, scene->their_left - scene->left));
    int slots[] = {
        MIN(scene->left, 8),
        MIN(scene->their_left, 8),
        lead + 6,
        goal,
        theirs,
        natural(goal) ? before(goal, theirs) : 14,
        scene->their_hand,
        MIN(scene->shares[WILD], 20) / 2,
        last_four(theirs, shown),
        count(shown),
        natural(goal) && natural(theirs) ? their_lack(scene, wrapped(theirs - goal - 1)).need : 6,
    };
    EACH(group, THEIR_PILE) on(inputs, SCENE + group, slots[group]);
    EACH(pile, PILES) of_pile(inputs, THEIR_PILE, scene->their_side[pile], theirs, goal);
}

/* What it gives is the rival's need, which the prospects take up. */
static int of_center(Inputs *inputs, const Scene *scene, const uint8_t *heights) {
    int needs = 0, twice = 0, theirs = scene->their_goal;
    EACH(stack, stacks) twice |= needs & BIT(heights[stack] + 1), needs |= BIT(heights[stack] + 1);
    EACH(rank, RANKS)
        if (needs & BIT(rank)) {
            int again = twice >> rank & 1;
            on(inputs, CENTER, rank * 2 + again);
            on(inputs, CENTER + 1, before(rank, scene->goal) * 2 + again);
            on(inputs, CENTER + 2, before(rank, theirs) * 2 + again);
        }
    int length = far(heights, theirs), as_left = far(scene->as_left, theirs);
    Lack now = their_lack(scene, length), then = their_lack(scene, as_left);
    int change = length == as_left ? 0 : length < as_left ? 1 : 2;
    on(inputs, CENTER + 3, MIN(far(heights, scene->goal), 7) * 8 + MIN(length, 7));
    on(inputs, CENTER + 4, (MIN(now.need, 3) * 3 + change) * 5 + MIN(scene->their_hand, 4));
    on(inputs, CENTER + 5, (MIN(now.need, 3) * 3 + change) * 4 + MIN(then.need, 3));
    on(inputs, CENTER + 6, now.need * 6 + now.scarcity);
    on(inputs, CENTER + 7, now.need * 6 + MIN(scene->shares[WILD] / 3, 5));
    on(inputs, CENTER + 8, count(spread(needs, shown_by(scene->their_side)) & ~needs));
    return now.need;
}

static void of_own(Inputs *inputs, const Scene *scene, const Spot *spot, int their_need,
                   int stage) {
    int goal = scene->goal, theirs = scene->their_goal;
    int held = 0, tops = 0, needs = 0, taken = 0, stock = scene->cards - spot->held;
    EACH(rank, RANKS)
        if (spot->hand[rank]) {
            held |= BIT(rank);
            on(inputs, OF_HAND, rank * 3 + MIN(spot->hand[rank], 3) - 1);
            on(inputs, OF_HAND + 1, before(rank, goal));
            on(inputs, OF_HAND + 2, before(rank, theirs));
        }
    on(inputs, OF_HAND + 3, spot->held);
    EACH(number, PILES) {
        Ranks pile = spot->side[number];
        of_pile(inputs, OWN_PILE, pile, goal, theirs);
        if (pile.size) tops |= BIT(pile.cards[pile.size - 1]);
        taken |= takes(pile.cards, pile.size);
        stock -= pile.size;
    }
    EACH(stack, stacks) needs |= BIT(spot->heights[stack] + 1), stock -= spot->heights[stack];
    int shown = held | shown_by(spot->side), reach = spread(needs, shown);
    int further = spread(reach | onward(reach), shown);
    Lack mine = lack(scene, goal, far(spot->heights, goal), spot->side, spot->hand);
    bool both = natural(goal) && natural(theirs);
    int after =
        both ? lack(scene, goal, wrapped(goal - theirs - 1), spot->side, spot->hand).need : 6;
    int slots[] = {
        mine.need * 3 + stage,
        mine.missing * 4 + mine.wilds,
        mine.need * 6 + spot->held,
        mine.need * 6 + their_need,
        mine.need * 6 + mine.scarcity,
        after * 6 + their_need,
        last_four(goal, shown),
        count(shown & ~BIT(WILD)),
        count(reach),
        count(further),
        count(held & ~reach & ~BIT(WILD)) * 6 + count(held & reach),
        count(tops & reach) * 5 + count(tops & held),
        MIN(count(taken), 9) * 6 + count(held & ~taken),
        MIN(stock, 45) / 3,
    };
    EACH(group, GROUPS - PROSPECTS) on(inputs, PROSPECTS + group, slots[group]);
}
