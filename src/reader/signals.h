/* All that the reader view knows of a passage. Each signal is a number from 0 to 63: a share, a
 * magnitude (four steps to each doubling), or 0 or 1. */
#ifndef READER_SIGNALS_H
#define READER_SIGNALS_H

#include "reader/purposes.h"

enum signal {
/* 0 outside any element with that purpose; else the more, the less of the page's prose it holds. */
#define PURPOSE_SIGNAL(name) IN_##name,
    PURPOSES(PURPOSE_SIGNAL)
#undef PURPOSE_SIGNAL
        IN_FURNITURE, /* the most of those for navigation, footers, sidebars and the like */

    /* The passage itself. */
    OWN_LENGTH,
    OWN_LINKED,
    GENERATED_SHARE,
    DIGIT_SHARE,
    STOPS, /* full stops and commas */
    ENDS_SENTENCE,
    IS_CUT_SHORT, /* it ends in an ellipsis */
    HEADING_RANK,
    IS_PARAGRAPH,
    IS_ITEM,
    IS_CODE_OR_TABLE,
    IS_AGAIN, /* an earlier one has the same text */
    ON_TOPIC, /* its words that are in the page's title or description */

    /* Where it is. */
    PROSE_BEFORE,
    BEFORE_TITLE,
    AFTER_TITLE,
    APART_FROM_TITLE, /* the share of the page's prose in the smallest element that has both */
    HEADING_ON_TOPIC, /* of the heading that it is under */
    HEADING_PURPOSE,  /* 1 details, 2 responses, 3 furniture */
    PLAIN_BEFORE,     /* the share of plain prose, which is outside furniture, in the text nearby */
    PLAIN_AFTER,
    OUTSIDE_BEST_ELEMENT, /* how far it is from the one with the most plain prose over other text */
    OUTSIDE_BEST_STRETCH,
    OUTSIDE_CORE, /* the smallest element with most of the plain prose */

    /* What is around it. */
    SIBLING_PROSE, /* the share of the page's prose that is directly in its parent */
    NEAR_LENGTH,   /* of a passage, in the smallest element that has several */
    NEAR_LINKED,
    NEAR_IMAGES,
    NEAR_REPEATS,
    WIDE_LENGTH, /* likewise, in the smallest that has a good part of the page */
    WIDE_LINKED,
    CARD_COUNT, /* it is in one of a series of like elements */
    CARD_LENGTH,
    KIND_COUNT, /* the passages with the same tags and classes around them */
    KIND_PROSE,

    /* The page. */
    PAGE_PROSE,
    PAGE_BEST_PARENT, /* the most SIBLING_PROSE */
    PAGE_ARTICLE,     /* the share of its prose in elements with that purpose */
    PAGE_THREAD,
    CALLED_ARTICLE, /* by its address, its declared type or its body's class */
    CALLED_THREAD,
    CALLED_PRODUCT,
    CALLED_LISTING,

    SIGNAL_COUNT
};

enum {
    FULL_SIGNAL = 63,
    FIRST_RANK = 6,          /* of a heading of the first level */
    WHOLE_PAGE_PURPOSE = 16, /* that of an element with all of the page's prose */
    NARROW_PURPOSE = WHOLE_PAGE_PURPOSE + 3
};

static inline uint8_t share_of(uint64_t part, uint64_t whole)
{
    return (uint8_t)(part >= whole ? (part ? FULL_SIGNAL : 0) : part * FULL_SIGNAL / whole);
}

static inline uint8_t magnitude_of(uint64_t amount)
{
    if (amount < 4)
        return (uint8_t)amount;
    unsigned doublings = 61 - (unsigned)__builtin_clzll(amount);
    return (uint8_t)MIN(4 * doublings + (amount >> doublings), FULL_SIGNAL);
}

#endif
