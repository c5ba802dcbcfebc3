/* The network of master/model.py, in floats, and one step of gradient descent. */

#include <math.h>

enum { WIDTH = 32, LANES = 8, BLOCKS = WIDTH / LANES };
enum { ITSELF, PLAIN, EARLIER, RIVALS };

/* The order of every sum is written out, so that a seed gives the same weights on any processor. */
typedef float Block __attribute__((vector_size(LANES * sizeof(float))));
typedef int Mask __attribute__((vector_size(LANES * sizeof(int))));
typedef struct {
    Block blocks[BLOCKS];
} Row;
typedef struct {
    Row rows[GROUPS * SLOTS], outputs[STAGES];
    float per_card, at_least;
    float
        odds_given[RIVALS]; /* A weak rival's losses go here, and not into the weights that ship. */
} Network;
typedef struct {
    Inputs inputs;
    int8_t stage, left, their_left, rival;
    float luck, target;
} Example;

static Row added(const Network *network, Row sum, const Inputs *inputs) {
    EACH(i, inputs->size)
        EACH(b, BLOCKS) sum.blocks[b] += network->rows[inputs->on[i]].blocks[b];
    return sum;
}

static Block where_positive(Block test, Block value) { return (Block)((Mask)value & (test > 0)); }

static float edge(const Network *network, const Row *sum, int stage) {
    Block total = {0};
    EACH(b, BLOCKS)
        total += where_positive(sum->blocks[b], sum->blocks[b]) * network->outputs[stage].blocks[b];
    return ((total[0] + total[1]) + (total[2] + total[3]))
           + ((total[4] + total[5]) + (total[6] + total[7]));
}

static float doubt(const Network *network, int cards) {
    return sqrtf(network->per_card * cards + network->at_least);
}

static float logistic(float logit) {
    float bounded = MAX(-20, MIN(20, logit)), odds = (128 + bounded) / (128 - bounded);
    EACH(squaring, 6) odds *= odds;
    return odds / (1 + odds);
}

static float logit_of(const Network *network, const Example *example, const Row *sum) {
    int cards = example->left + example->their_left, lead = example->their_left - example->left;
    float given = network->odds_given[example->rival] * cards;
    return (lead + given + edge(network, sum, example->stage)) / doubt(network, cards);
}

static float chance(const Network *network, const Example *example) {
    Row sum = added(network, (Row){0}, &example->inputs);
    return logistic(logit_of(network, example, &sum));
}

static void learn(Network *network, const Example *example, float rate) {
    Row sum = added(network, (Row){0}, &example->inputs), change,
        *output = &network->outputs[example->stage];
    int cards = example->left + example->their_left;
    float logit = logit_of(network, example, &sum), error = example->target - logistic(logit);
    float width = doubt(network, cards),
          step = rate * 4 * error * width; /* It is in pay-off cards. */
    EACH(b, BLOCKS) {
        change.blocks[b] = where_positive(sum.blocks[b], output->blocks[b]) * step;
        output->blocks[b] += where_positive(sum.blocks[b], sum.blocks[b]) * (step / 4);
    }
    EACH(i, example->inputs.size)
        EACH(b, BLOCKS) network->rows[example->inputs.on[i]].blocks[b] += change.blocks[b];
    float wider = -rate * error * logit / (width * width);
    network->per_card = MAX(0.05f, network->per_card + wider * cards / 10);
    network->at_least = MAX(0.3f, network->at_least + wider);
    if (example->rival != ITSELF) network->odds_given[example->rival] += step / 200;
}

static void begin(Network *network) {
    EACH(b, BLOCKS)
        EACH(lane, LANES) {
            EACH(row, GROUPS * SLOTS)
                network->rows[row].blocks[b][lane] =
                    either_way() / (row < SLOTS * THEIR_PILE ? 20 : 200);
            EACH(stage, STAGES) network->outputs[stage].blocks[b][lane] = lane % 2 ? 0.25f : -0.25f;
        }
    network->per_card = 0.5f;
    network->at_least = 1;
}

/* Move a running mean towards the latest weights. The mean lacks the jitter of their last steps. */
static void blend(Network *mean, const Network *latest, float share) {
    float *to = (float *)mean;
    const float *from = (const float *)latest;
    EACH(i, (int)(sizeof(Network) / sizeof(float))) to[i] += share * (from[i] - to[i]);
}
