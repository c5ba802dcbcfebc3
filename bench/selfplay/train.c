/* Learn the chance of winning by TD(lambda). bench/train_spite.py builds and runs this:

       train PRESET GAMES SEED

   Each line that it prints is JSON: some positions with their inputs, and last the network. */

#include <stdio.h>
#include <stdlib.h>

/* Each of these builds on those before it. */
#include "table.h"
#include "inputs.h"
#include "lines.h"
#include "network.h"
#include "players.h"
#include "luck.h"
#include "printing.h"

enum { MEMORY = 300000, LONGEST = 20000, REHEARSALS = 4, ROUNDS = 10, SHOWN_GAMES = 4 };
static const float LAMBDA = 0.7f, RATE = 0.0012f, WHIM = 0.03f;
static const int FIELD[] = {ITSELF, PLAIN, ITSELF, EARLIER};

static Network learner, network, earlier; /* The second is the running mean of the first. */
static Example memory[MEMORY], histories[2][LONGEST];
static long remembered;
static bool showing, used[GROUPS * SLOTS];

static Example example_of(Scene scene, const Spot *spot, int stage, int rival) {
    Example example = {
        .stage = stage, .left = scene.left, .their_left = scene.their_left, .rival = rival};
    of_scene(&example.inputs, &scene);
    of_own(&example.inputs, &scene, spot, of_center(&example.inputs, &scene, spot->heights), stage);
    EACH(i, example.inputs.size) used[example.inputs.on[i]] = true;
    if (showing) print_example(&scene, spot, &example);
    return example;
}

static void remember(Example example, float target) {
    example.target = target;
    memory[remembered++ % MEMORY] = example;
}

/* The guess before a discard only picks the lines to finish, so it learns from any line at all. */
static void remember_a_guess(Scene scene, const Line *line) {
    if (!may_end(line, scene.goal)) return;
    Judge judge = judge_of(&network, scene);
    remember(example_of(scene, &line->spot, DISCARDING, ITSELF),
             logistic(best_ending(&judge, line, 0).worth));
}

static void remember_game(const Example *history, int size, float result) {
    float target = result;
    while (size--) {
        target -= history[size].luck;
        remember(history[size], target);
        target = LAMBDA * target + (1 - LAMBDA) * chance(&network, history + size);
    }
}

/* The learner has seat 0, and seat 1 too against itself. A game in four has piles of odd sizes. */
static int play_game(int rival, float whim) {
    static Line lines[2 * MOST_LINES];
    int usual = family ? 26 : 20, sizes[2] = {usual, usual}, lengths[2] = {0};
    if (!below(4))
        EACH(seat, 2) sizes[seat] = 5 + below(family ? 22 : 26);
    Table table;
    deal(&table, sizes);
    while (table.result == PLAYING) {
        int seat = table.seat;
        bool learns = seat == 0 || rival == ITSELF;
        Scene scene = scene_of(&table);
        int size = list_lines(lines, spot_of(&table), scene.goal);
        float gift = luck(&network, &table, scene, lines, rival);
        EACH(each, 2)
            if (lengths[each])
                histories[each][lengths[each] - 1].luck += each == seat ? gift : -gift;
        table.drawn.size = table.turned = 0;
        Choice choice = learns             ? by_network(&network, scene, lines, size, whim)
                        : rival == EARLIER ? by_network(&earlier, scene, lines, size, 3 * WHIM)
                                           : plainly(scene, lines, size);
        bool ends = may_end(choice.line, scene.goal), scored = scores(choice.line);
        if (learns && lengths[seat] + 2 <= LONGEST) {
            Pile room;
            Spot left = ends ? after_ending(choice, &room) : choice.line->spot;
            histories[seat][lengths[seat]++] = example_of(scene, &lines->spot, MOVING, rival);
            if (scene.left > scored)
                histories[seat][lengths[seat]++] = example_of(scored ? after_scoring(scene) : scene,
                                                              &left, ends ? ENDED : MOVING, rival);
            if (!below(3)) remember_a_guess(scene, lines + below(size));
        }
        follow(&table, choice.line);
        if (ends) end_turn(&table, choice.rank, choice.pile);
    }
    EACH(seat, 2)
        remember_game(histories[seat], lengths[seat],
                      table.result == DRAWN ? 0.5f : table.result == seat);
    return table.result;
}

int main(int words, char **word) {
    if (words != 4) return 2;
    use_preset(!strcmp(word[1], "family"));
    int games = atoi(word[2]) / ROUNDS;
    seed = atoi(word[3]);
    begin(&learner);
    network = learner;
    EACH(round, ROUNDS) {
        int won = 0, played = 0;
        earlier = network;
        EACH(game, games) {
            int rival = FIELD[game % 4];
            float to_come = 1 - (round + (float)game / games) / ROUNDS;
            long before = remembered;
            showing = round == ROUNDS - 1 && game < SHOWN_GAMES;
            int result = play_game(rival, WHIM * (0.2f + to_come));
            if (rival == PLAIN) played++, won += result == 0;
            EACH(step, REHEARSALS * (remembered - before))
                learn(&learner, memory + below(MIN(remembered, MEMORY)), RATE * (0.1f + to_come));
            if (game % 8 == 0) blend(&network, &learner, 8 / (8 + (round * games + game) / 10.0f));
        }
        fprintf(stderr, "round %d: %ld positions, won %d of %d against the plain player\n",
                round + 1, remembered, won, played);
    }
    print_network(&network, used);
}
