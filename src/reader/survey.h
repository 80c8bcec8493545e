/* A page as the reader view sees it: passages of text, and the regions that hold them. */
#ifndef READER_SURVEY_H
#define READER_SURVEY_H

#include "flatten/outline.h"
#include "reader/metadata.h"
#include "reader/signals.h"

/* What is kept or cut as one: a line of the text, a pre, or a table of data. */
struct page_passage {
    struct range text;
    uint32_t region, parent; /* the innermost that holds it all, and that holds another too */
    uint32_t hash;
    uint16_t odds; /* that it is content, out of CERTAIN */
    bool is_kept;
    uint8_t signals[SIGNAL_COUNT];
};

/* Amounts of text, in bytes. Prose is what is not a link, in passages of some length. */
struct amounts {
    uint32_t all, linked, prose, repeated;
    uint32_t plain; /* prose outside furniture and comments */
    uint32_t kept;
};

/* An element that holds whole passages. Region 0 is the page, and a parent comes before its own. */
struct region {
    uint32_t parent, entry;
    struct range passages;
    uint32_t shape, kind; /* hashes of its tag and class, and of its parents' too */
    uint32_t series;      /* the first of the siblings in a row that have its shape */
    uint32_t series_count, series_end, last_child;
    uint32_t card; /* the innermost region around it that is one of a series, or 0 */
    uint32_t near, wide, with_title;
    uint32_t direct_prose;
    uint8_t purposes[IN_FURNITURE + 1]; /* as the signals */
};

struct survey {
    struct document *document;
    const text_builder *text;
    const struct outline *outline;
    struct declared declared;
    ARRAY(struct page_passage) passages;
    ARRAY(struct amounts) totals; /* of all passages before each, and then of all */
    ARRAY(struct region) regions;
    index_array entry_regions, counts;
    uint32_t title;    /* the passage that is the page's title, or NO_TITLE */
    uint32_t purposes; /* a bit for each that some element's tag has */
};

enum {
    NO_TITLE = INT32_MAX,
    CERTAIN = 1024,
    LABEL_LENGTH = 24 /* so much of a passage is not counted as prose */
};

static inline struct amounts amounts_in(const struct survey *survey, struct range passages)
{
    struct amounts before = survey->totals.items[passages.start],
                   after = survey->totals.items[passages.end];
    return (struct amounts){after.all - before.all,     after.linked - before.linked,
                            after.prose - before.prose, after.repeated - before.repeated,
                            after.plain - before.plain, after.kept - before.kept};
}

static inline struct amounts amounts_of(const struct survey *survey, uint32_t region)
{
    return amounts_in(survey, survey->regions.items[region].passages);
}

static inline struct amounts own_amounts(const struct survey *survey, uint32_t passage)
{
    return amounts_in(survey, (struct range){passage, passage + 1});
}

static inline uint32_t passage_count(const struct region *region)
{
    return region->passages.end - region->passages.start;
}

static inline uint8_t *signals_of(const struct survey *survey, size_t passage)
{
    return survey->passages.items[passage].signals;
}

static inline slice passage_text(const struct survey *survey, size_t index)
{
    struct range text = survey->passages.items[index].text;
    return (slice){survey->text->styled.bytes.items + text.start, text.end - text.start};
}

/* The steps, in order. Each but the last two fills some signals. */
PRIVATE void find_passages(struct survey *survey);
PRIVATE void find_topic(struct survey *survey);
PRIVATE void find_regions(struct survey *survey);
PRIVATE void place_passages(struct survey *survey);
PRIVATE void find_plain_prose(struct survey *survey);
PRIVATE void weigh_passages(struct survey *survey);
PRIVATE void mend_choice(struct survey *survey);

#endif
