/* Luck is zero on average, so taking it out of a result leaves the same lesson with less noise. */

enum { OTHER_OUTCOMES = 8 };

static float chance_of(const Judge *judge, const Spot *spot, float head_start) {
    return logistic(worth(judge, spot, MOVING) + head_start);
}

static Spot with_another_draw(const Table *table, Spot spot) {
    Pile stock = table->stock;
    EACH(i, table->drawn.size)
        spot.hand[table->drawn.cards[i]]--, push(&stock, table->drawn.cards[i]);
    EACH(i, table->drawn.size) spot.hand[pop_any(&stock)]++;
    return spot;
}

static int another_goal(const Table *table) {
    const Pile *own = &table->seats[table->seat].payoff,
               *theirs = &table->seats[!table->seat].payoff;
    int place = below(own->size + theirs->size - 1);
    return place < own->size ? own->cards[place] : theirs->cards[place - own->size];
}

/* Give what the cards that have just come add to the chance of the seat to move. */
static float luck(const Network *network, const Table *table, Scene scene, const Line *start,
                  int rival) {
    int cards = scene.left + scene.their_left;
    float head_start =
        (table->seat ? -1 : 1) * network->odds_given[rival] * cards / doubt(network, cards);
    Judge judge = at_heights(judge_of(network, scene), start);
    float real = chance_of(&judge, &start->spot, head_start), others = 0;
    EACH(outcome, OTHER_OUTCOMES) {
        if (table->turned) {
            scene.goal = another_goal(table);
            judge = at_heights(judge_of(network, scene), start);
        }
        Spot spot = with_another_draw(table, start->spot);
        others += chance_of(&judge, &spot, head_start);
    }
    return real - others / OTHER_OUTCOMES;
}
