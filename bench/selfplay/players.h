/* The field: a player that follows a network, and a plain one that plays much as `normal` does. */

enum { MOST_TO_FINISH = 4, MOST_ENDINGS = PILES * HAND_SIZE };

static void keep_better(Choice *best, Choice choice, float worth) {
    choice.worth = worth;
    if (!best->line || worth > best->worth) *best = choice;
}

typedef struct {
    const Network *network;
    Scene scene;
    Row sum;
    int their_need;
} Judge;

static Judge judge_of(const Network *network, Scene scene) {
    Inputs inputs;
    inputs.size = 0;
    of_scene(&inputs, &scene);
    Row sum = added(network, (Row){0}, &inputs);
    return (Judge){network, scene, sum};
}

static Judge at_heights(Judge judge, const Line *line) {
    Inputs inputs;
    inputs.size = 0;
    judge.their_need = of_center(&inputs, &judge.scene, line->spot.heights);
    judge.sum = added(judge.network, judge.sum, &inputs);
    return judge;
}

/* Give the logit of winning. The judge must be at the spot's heights. */
static float worth(const Judge *judge, const Spot *spot, int stage) {
    const Scene *scene = &judge->scene;
    Inputs inputs;
    inputs.size = 0;
    of_own(&inputs, scene, spot, judge->their_need, stage);
    Row sum = added(judge->network, judge->sum, &inputs);
    float lead = scene->their_left - scene->left + edge(judge->network, &sum, stage);
    return lead / doubt(judge->network, scene->left + scene->their_left);
}

static Choice best_ending(const Judge *judge, const Line *line, float whim) {
    Judge here = at_heights(*judge, line);
    Choice best = {0}, endings[MOST_ENDINGS];
    int size = list_endings(endings, line);
    EACH(i, size) {
        Pile room;
        Spot spot = after_ending(endings[i], &room);
        keep_better(&best, endings[i], worth(&here, &spot, ENDED) + whim * either_way());
    }
    return best;
}

/* A whim makes it try what seems second best, so that it learns what that is worth. */
static Choice by_network(const Network *network, Scene scene, const Line *lines, int size,
                         float whim) {
    Judge judge = judge_of(network, scene), scored = {0};
    Choice best = {0}, likeliest[MOST_TO_FINISH] = {0};
    for (const Line *line = lines; line < lines + size; line++) {
        if (scores(line) && scene.left == 1) return (Choice){line};
        if (scores(line) && !scored.network) scored = judge_of(network, after_scoring(scene));
        bool ends = may_end(line, scene.goal);
        if (!ends && !scores(line) && !line->refills) continue;
        Judge here = at_heights(scores(line) ? scored : judge, line);
        Choice *worst = likeliest;
        EACH(i, MOST_TO_FINISH)
            if (worst->line && (!likeliest[i].line || likeliest[i].worth < worst->worth))
                worst = likeliest + i;
        float guess = worth(&here, &line->spot, ends ? DISCARDING : MOVING) + whim * either_way();
        keep_better(ends ? worst : &best, (Choice){line}, guess);
    }
    EACH(i, MOST_TO_FINISH)
        if (likeliest[i].line) {
            Choice ending = best_ending(&judge, likeliest[i].line, whim / 2);
            keep_better(&best, ending, ending.worth);
        }
    return best.line ? best : (Choice){lines + size - 1};
}

static float danger(const Scene *scene, const Line *line) {
    int tops = 0, wilds = 0, missing = 0;
    EACH(number, PILES) {
        Ranks pile = scene->their_side[number];
        if (pile.size) tops |= BIT(pile.cards[pile.size - 1]), wilds += !pile.cards[pile.size - 1];
    }
    EACH(back, far(line->spot.heights, scene->their_goal))
        missing += !(tops & BIT(wrapped(scene->their_goal - 2 - back) + 1));
    float risk = 1;
    EACH(card, missing - wilds) risk *= 0.45f;
    return risk;
}

static float untidiness(const Scene *scene, Choice ending) {
    const Spot *spot = &ending.line->spot;
    int rank = ending.rank, back = before(rank, scene->goal);
    if (rank == WILD) return 10;
    Ranks pile = spot->side[ending.pile];
    float cost =
        (back && back <= far(spot->heights, scene->goal) && spot->hand[rank] == 1) - rank / 20.0f;
    if (!pile.size) return cost + 1.5f;
    int drop = pile.cards[pile.size - 1] - rank;
    return cost + (drop < 0 ? 3.5f - 0.2f * drop : drop > 1 ? 2 + 0.2f * drop : 0.3f * drop);
}

static Choice plainly(Scene scene, const Line *lines, int size) {
    Choice best = {0}, tidiest = {0}, endings[MOST_ENDINGS];
    for (const Line *line = lines; line < lines + size; line++) {
        if (scores(line))
            keep_better(&best, (Choice){line},
                        1000 - 20 * line->wilds - line->plays - danger(&scene, line) / 2);
        else if (line->refills || may_end(line, scene.goal))
            keep_better(&best, (Choice){line},
                        line->plays + 3 * line->refills - 4 * line->wilds
                            - 12 * danger(&scene, line));
    }
    if (!best.line) return (Choice){lines + size - 1};
    if (!may_end(best.line, scene.goal)) return best;
    size = list_endings(endings, best.line);
    EACH(i, size) keep_better(&tidiest, endings[i], -untidiness(&scene, endings[i]));
    return tidiest;
}
