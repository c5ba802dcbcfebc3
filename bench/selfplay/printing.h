/* JSON for bench/train_spite.py. */

#define PRINT_LIST(format, size, item)                                                             \
    do {                                                                                           \
        printf("[");                                                                               \
        EACH(i, size) printf(i ? "," format : format, item);                                       \
        printf("]");                                                                               \
    } while (0)

static void print_side(const Ranks *side) {
    EACH(pile, PILES) {
        printf(pile ? "," : "[");
        PRINT_LIST("%d", side[pile].size, side[pile].cards[i]);
    }
    printf("]");
}

static void print_example(const Scene *scene, const Spot *spot, const Example *example) {
    printf("{\"goal\":%d,\"left\":%d,\"their_goal\":%d,\"their_left\":%d,\"their_hand\":%d,"
           "\"cards\":%d",
           scene->goal, scene->left, scene->their_goal, scene->their_left, scene->their_hand,
           scene->cards);
    printf(",\"their_side\":");
    print_side(scene->their_side);
    printf(",\"shares\":");
    PRINT_LIST("%d", RANKS, scene->shares[i]);
    printf(",\"as_left\":");
    PRINT_LIST("%d", stacks, scene->as_left[i]);
    printf(",\"heights\":");
    PRINT_LIST("%d", stacks, spot->heights[i]);
    printf(",\"held\":");
    PRINT_LIST("%d", RANKS, spot->hand[i]);
    printf(",\"side\":");
    print_side(spot->side);
    printf(",\"inputs\":");
    PRINT_LIST("%d", example->inputs.size, example->inputs.on[i]);
    printf(",\"stage\":%d}\n", example->stage);
}

/* An input that never came up has no row. */
static void print_network(const Network *network, const bool *used) {
    printf("{\"per_card\":%.4f,\"at_least\":%.4f,\"outputs\":", network->per_card,
           network->at_least);
    EACH(stage, STAGES) {
        printf(stage ? "," : "[");
        PRINT_LIST("%.6f", WIDTH, network->outputs[stage].blocks[i / LANES][i % LANES]);
    }
    printf("],\"rows\":");
    int printed = 0;
    EACH(row, GROUPS * SLOTS)
        if (used[row]) {
            printf("%s\"%d\":", printed++ ? "," : "{", row);
            PRINT_LIST("%.6f", WIDTH, network->rows[row].blocks[i / LANES][i % LANES]);
        }
    printf("}}\n");
}
