/* What every part of the flattener sees of the walk: the open elements and the text so far. */
#ifndef FLATTEN_WALK_H
#define FLATTEN_WALK_H

#include "css/cascade.h"
#include "flatten/flow.h"
#include "flatten/settings.h"

/* What is left to do where an element ends. */
enum closing {
    CLOSES_BOX = 1 << 0, /* it breaks the line */
    CLOSES_BLOCK = 1 << 1,
    CLOSES_LINK = 1 << 2,
    CLOSES_NEW_LINK = 1 << 3, /* one with an entry of its own */
    CLOSES_QUOTE = 1 << 4,
    CLOSES_READING = 1 << 5,
    CLOSES_SPACED_BOX = 1 << 6,
    CLOSES_WITH_CONTENT = 1 << 7, /* ::after */
    CLOSES_HABIT = 1 << 8,        /* see producers/producers.h */
    CLOSES_BUTTON = 1 << 9,
    CLOSES_LABELLED = 1 << 10,
    CLOSES_OUTLINED = 1 << 11,
    CLOSES_FILLED_SLOT = 1 << 12, /* its children are those of its shadow root's host */
    HOLDS_FLAT_ITEMS = 1 << 13,   /* see producers/flat_lists.h */
    HAS_OWN_MARKER = 1 << 14      /* from a ::marker rule */
};

/* An open element. */
struct frame {
    struct computed computed;
    htmlruns_style run; /* of its text */
    uint32_t element, next;
    uint32_t start;   /* the text's length where it opened */
    uint32_t closing; /* enum closing */
};

struct walk {
    struct document *document;
    const struct settings *settings;
    struct flow flow;
    struct element element;     /* the one that is being opened */
    ARRAY(struct frame) frames; /* the first stands above the root */
    byte_array scratch;
};

#endif
