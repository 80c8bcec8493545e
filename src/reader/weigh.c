/* Turns each passage's signals into odds, and keeps the likely ones. There are sixteen weighted
 * sums of the signals, and those over zero are weighed again. tests/fit/fit_reader.py makes the
 * table. */
#include "reader/survey.h"

enum { SUMS = 16, SUM_SCALE = 4096, LOG_ODDS_SCALE = 64, SUREST = 8 * LOG_ODDS_SCALE, ROUNDS = 3 };

/* The weights are whole numbers, so a float holds every sum exactly, on any processor. */
typedef float four_sums __attribute__((vector_size(4 * sizeof(float))));

#include "reader/weights.inc"

static int64_t log_odds_of(const uint8_t *signals)
{
    four_sums sums[SUMS / 4], weights;
    memcpy(sums, sum_starts, sizeof sums);
    for (size_t signal = 0; signal < SIGNAL_COUNT; signal++) {
        float strength = signals[signal];
        four_sums strengths = {strength, strength, strength, strength};
#pragma GCC unroll 4
        for (size_t i = 0; i < SUMS / 4; i++) {
            memcpy(&weights, &signal_weights[signal][4 * i], sizeof weights);
            sums[i] += weights * strengths;
        }
    }
    float each[SUMS];
    memcpy(each, sums, sizeof each);
    int64_t total = 0;
    for (size_t i = 0; i < SUMS; i++)
        total += MAX((int64_t)each[i], 0) * sum_weights[i];
    return total / SUM_SCALE + sum_weights[SUMS];
}

/* The logistic function, with a cubic for the exponential. */
static uint16_t odds_from_logarithm(int64_t logarithm)
{
    const int64_t one = LOG_ODDS_SCALE, x = MIN(MAX(logarithm, -logarithm), SUREST);
    int64_t power = one + x + x * x / (2 * one) + x * x * x / (4 * one * one);
    return (uint16_t)(CERTAIN * (logarithm < 0 ? one : power) / (power + one));
}

/* To keep a passage is worth while where its odds are over half of the F1 score that can be hoped
 * for. So a page that is hard to judge loses less. */
static uint64_t next_threshold(const struct survey *survey, uint64_t threshold)
{
    uint64_t content = 0, kept = 0, kept_content = 0;
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        uint64_t length = own_amounts(survey, i).all, odds = survey->passages.items[i].odds;
        content += length * odds;
        kept += odds > threshold ? length * CERTAIN : 0;
        kept_content += odds > threshold ? length * odds : 0;
    }
    return kept_content * CERTAIN / MAX(kept + content, 1);
}

void weigh_passages(struct survey *survey)
{
    struct page_passage *passages = survey->passages.items;
    for (size_t i = 0; i < survey->passages.count; i++)
        passages[i].odds = odds_from_logarithm(log_odds_of(passages[i].signals));
    uint64_t threshold = CERTAIN / 3;
    for (int round = 0; round < ROUNDS; round++)
        threshold = next_threshold(survey, threshold);
    for (size_t i = 0; i < survey->passages.count; i++)
        passages[i].is_kept = passages[i].odds > threshold;
}
