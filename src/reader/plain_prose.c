/* The signals that say where the prose outside a page's furniture gathers. Content lies together.
 */
#include "reader/survey.h"

enum { PLAIN_REACH = 300, CORE_PERCENT = 70, MEAN_SCALE = 256 };

/* A short line that is no link may well belong, so it counts in part. */
static uint32_t plain_amount(const struct survey *survey, uint32_t passage)
{
    const uint8_t *signals = signals_of(survey, passage);
    struct amounts own = own_amounts(survey, passage);
    if (signals[IN_FURNITURE] >= NARROW_PURPOSE || signals[IN_COMMENT] > WHOLE_PAGE_PURPOSE ||
        signals[IS_AGAIN])
        return 0;
    return own.prose ? own.prose + LABEL_LENGTH / 2 : own.linked ? 0 : own.all / 3;
}

/* A mean over what comes before each passage in one direction, in which far text counts less. */
static void smear_plain_prose(struct survey *survey, enum signal signal)
{
    uint32_t count = (uint32_t)survey->passages.count;
    uint64_t mean = 0;
    for (uint32_t step = 0; step < count; step++) {
        uint32_t i = signal == PLAIN_AFTER ? count - 1 - step : step;
        struct amounts own = own_amounts(survey, i);
        signals_of(survey, i)[signal] = (uint8_t)(mean / MEAN_SCALE);
        mean = (mean * PLAIN_REACH + (uint64_t)own.plain * FULL_SIGNAL * MEAN_SCALE) /
               (own.all + PLAIN_REACH);
    }
}

static int64_t plain_surplus(const struct survey *survey, struct range passages)
{
    struct amounts amounts = amounts_in(survey, passages);
    return 2 * (int64_t)amounts.plain - amounts.all;
}

static struct range best_stretch(const struct survey *survey)
{
    struct range best = {0, 0};
    for (struct range last = {0, 1}; last.end <= survey->passages.count; last.end++) {
        if (plain_surplus(survey, last) < 0)
            last.start = last.end;
        else if (plain_surplus(survey, last) > plain_surplus(survey, best))
            best = last;
    }
    return best;
}

static void measure_from(struct survey *survey, struct range inside, enum signal signal)
{
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        struct range between = i < inside.start ? (struct range){i, inside.start}
                                                : (struct range){MIN(inside.end, i + 1), i + 1};
        signals_of(survey, i)[signal] = magnitude_of((amounts_in(survey, between).all + 3) / 4);
    }
}

void find_plain_prose(struct survey *survey)
{
    struct amounts *totals = survey->totals.items;
    for (uint32_t i = 0; i < survey->passages.count; i++)
        totals[i + 1].plain = totals[i].plain + plain_amount(survey, i);
    smear_plain_prose(survey, PLAIN_BEFORE);
    smear_plain_prose(survey, PLAIN_AFTER);
    struct range best = survey->regions.items[0].passages, core = best;
    uint64_t most = (uint64_t)amounts_of(survey, 0).plain * CORE_PERCENT / 100;
    for (size_t i = 1; i < survey->regions.count; i++) {
        struct range own = survey->regions.items[i].passages;
        best = plain_surplus(survey, own) > plain_surplus(survey, best) ? own : best;
        core = amounts_in(survey, own).plain > most ? own : core;
    }
    measure_from(survey, best, OUTSIDE_BEST_ELEMENT);
    measure_from(survey, core, OUTSIDE_CORE);
    measure_from(survey, best_stretch(survey), OUTSIDE_BEST_STRETCH);
}
