/* The signals that say where in its page a passage is, and what kind of page that is. */
#include "reader/survey.h"

enum {
    NEAR_BYTES = 200,
    NEAR_PASSAGES = 3,
    WIDE_PART = 8,
    IMAGE_SCALE = 4000,
    KIND_SLOTS = 1 << 10,
    LONGEST_LABEL_HEADING = 48
};

static void find_surroundings(struct survey *survey)
{
    struct region *regions = survey->regions.items;
    uint32_t page = amounts_of(survey, 0).all;
    for (uint32_t i = 1; i < survey->regions.count; i++) {
        struct region *region = &regions[i];
        const struct region *parent = &regions[region->parent];
        uint32_t all = amounts_of(survey, i).all;
        bool has_several = passage_count(region) >= NEAR_PASSAGES,
             has_title =
                 region->passages.start <= survey->title && survey->title < region->passages.end;
        region->near = has_several && all >= NEAR_BYTES ? i : parent->near;
        region->wide = has_several && all >= page / WIDE_PART ? i : parent->wide;
        region->with_title = has_title ? i : parent->with_title;
    }
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        struct page_passage *passage = &survey->passages.items[i];
        for (passage->parent = passage->region;
             passage->parent && passage_count(&regions[passage->parent]) == 1;
             passage->parent = regions[passage->parent].parent) {
            const struct outline_entry *entry =
                &survey->outline->entries.items[regions[passage->parent].entry];
            passage->signals[IS_PARAGRAPH] |=
                value_at(survey->document, entry->element)->tag == TAG_P;
        }
        regions[passage->parent].direct_prose += own_amounts(survey, i).prose;
    }
}

static void describe_surroundings(const struct survey *survey, const struct region *region,
                                  uint8_t *signals)
{
    const struct region *regions = survey->regions.items;
    struct amounts near = amounts_of(survey, region->near), wide = amounts_of(survey, region->wide);
    signals[NEAR_LENGTH] = magnitude_of(near.all / passage_count(&regions[region->near]));
    signals[NEAR_LINKED] = share_of(near.linked, near.all);
    signals[NEAR_REPEATS] = share_of(near.repeated, near.all);
    signals[WIDE_LENGTH] = magnitude_of(wide.all / passage_count(&regions[region->wide]));
    signals[WIDE_LINKED] = share_of(wide.linked, wide.all);
    if (region->near) {
        struct range images = survey->outline->entries.items[regions[region->near].entry].images;
        signals[NEAR_IMAGES] =
            magnitude_of((uint64_t)(images.end - images.start) * IMAGE_SCALE / near.all);
    }
    if (region->card) {
        const struct region *first = &regions[regions[region->card].series];
        struct amounts series =
            amounts_in(survey, (struct range){first->passages.start, first->series_end});
        signals[CARD_COUNT] = magnitude_of(first->series_count);
        signals[CARD_LENGTH] = magnitude_of(series.all / first->series_count);
    }
}

static void place_passage(struct survey *survey, uint32_t index, uint32_t page_prose)
{
    struct page_passage *passage = &survey->passages.items[index];
    const struct region *region = &survey->regions.items[passage->region];
    const struct amounts *totals = survey->totals.items;
    uint8_t *signals = passage->signals;
    memcpy(signals, region->purposes, sizeof region->purposes);
    signals[PROSE_BEFORE] = share_of(totals[index].prose, page_prose);
    signals[SIBLING_PROSE] =
        share_of(survey->regions.items[passage->parent].direct_prose, page_prose);
    describe_surroundings(survey, region, signals);
    if (survey->title == NO_TITLE)
        return;
    uint32_t title = totals[survey->title].all, own = totals[index].all;
    signals[own < title ? BEFORE_TITLE : AFTER_TITLE] =
        magnitude_of(1 + (MAX(own, title) - MIN(own, title)) / 4);
    signals[APART_FROM_TITLE] = share_of(amounts_of(survey, region->with_title).prose, page_prose);
}

static uint8_t purpose_of_heading(slice text)
{
    uint32_t named = text.length < LONGEST_LABEL_HEADING ? purposes_in_names(text) : 0;
    return named & FURNITURE                                      ? 3
           : named & (1 << PURPOSE_COMMENT | 1 << PURPOSE_REVIEW) ? 2
                                                                  : named >> PURPOSE_DETAILS & 1;
}

/* A heading's purpose holds under the lesser headings after it. */
static void follow_headings(struct survey *survey)
{
    uint8_t purpose = 0, purpose_rank = 0, topic = 0;
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        uint8_t *signals = signals_of(survey, i), rank = signals[HEADING_RANK];
        uint8_t own = rank ? purpose_of_heading(passage_text(survey, i)) : 0;
        if (own || rank >= purpose_rank) {
            purpose = own;
            purpose_rank = own ? rank : 0;
        }
        topic = rank ? signals[ON_TOPIC] : topic;
        signals[HEADING_PURPOSE] = purpose;
        signals[HEADING_ON_TOPIC] = topic;
    }
}

static size_t kind_slot(const struct survey *survey, size_t passage)
{
    return survey->regions.items[survey->passages.items[passage].region].kind % KIND_SLOTS;
}

static void describe_kinds(struct survey *survey, uint32_t page_prose)
{
    ARRAY_ZERO(survey->document->heap, survey->counts, (size_t)2 * KIND_SLOTS);
    uint32_t *counts = survey->counts.items, *prose = counts + KIND_SLOTS;
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        counts[kind_slot(survey, i)]++;
        prose[kind_slot(survey, i)] += own_amounts(survey, i).prose;
    }
    for (size_t i = 0; i < survey->passages.count; i++) {
        signals_of(survey, i)[KIND_COUNT] = magnitude_of(counts[kind_slot(survey, i)]);
        signals_of(survey, i)[KIND_PROSE] = share_of(prose[kind_slot(survey, i)], page_prose);
    }
}

static void describe_page(struct survey *survey, uint32_t page_prose)
{
    uint32_t article = 0, thread = 0, called = survey->declared.purposes;
    uint8_t page[SIGNAL_COUNT] = {[PAGE_PROSE] = magnitude_of(page_prose / 4),
                                  [CALLED_ARTICLE] = called >> PURPOSE_ARTICLE & 1,
                                  [CALLED_THREAD] = called >> PURPOSE_THREAD & 1,
                                  [CALLED_PRODUCT] = called >> PURPOSE_PRODUCT & 1,
                                  [CALLED_LISTING] = called >> PURPOSE_LISTING & 1};
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        const uint8_t *signals = signals_of(survey, i);
        article += signals[IN_ARTICLE] ? own_amounts(survey, i).prose : 0;
        thread += signals[IN_THREAD] ? own_amounts(survey, i).prose : 0;
        page[PAGE_BEST_PARENT] = MAX(page[PAGE_BEST_PARENT], signals[SIBLING_PROSE]);
    }
    page[PAGE_ARTICLE] = share_of(article, page_prose);
    page[PAGE_THREAD] = share_of(thread, page_prose);
    for (size_t i = 0; i < survey->passages.count; i++)
        memcpy(signals_of(survey, i) + PAGE_PROSE, page + PAGE_PROSE, SIGNAL_COUNT - PAGE_PROSE);
}

void place_passages(struct survey *survey)
{
    uint32_t page_prose = amounts_of(survey, 0).prose;
    find_surroundings(survey);
    for (uint32_t i = 0; i < survey->passages.count; i++)
        place_passage(survey, i, page_prose);
    follow_headings(survey);
    describe_kinds(survey, page_prose);
    describe_page(survey, page_prose);
}
