/* No script will come, so this shows the prose that a page hides until one has run. */
#ifndef FLATTEN_REVEAL_H
#define FLATTEN_REVEAL_H

#include "flatten/walk.h"

struct revealer {
    enum { SCRIPTS_UNKNOWN, SCRIPTS_NONE, SCRIPTS_PRESENT } scripts;
    struct names passages; /* the document's long texts, once they are wanted */
    index_array copies;    /* by passage: how many are not known to stay hidden */
};

static inline void revealer_start(struct revealer *revealer)
{
    revealer->scripts = SCRIPTS_UNKNOWN;
    revealer->copies.count = 0;
}

/* For the element that is being opened, where its style hides it. May change that style. */
PRIVATE void reveal_if_prose(struct revealer *revealer, struct walk *walk, struct style *style);

#endif
