/* Generated content: ::before, ::after, counters and quotation marks. */
#ifndef FLATTEN_CONTENT_H
#define FLATTEN_CONTENT_H

#include "flatten/lists.h"

struct counter {
    slice name;
    int64_t value;
    uint32_t depth, parent; /* it lasts while frame `depth` is this element */
};

struct pseudo_content {
    slice content;
    struct style style;
};

struct content {
    struct walk *walk;
    struct cascade *cascade;
    const struct lists *lists;
    ARRAY(struct counter) counters;
    ARRAY(struct pseudo_content) afters;
    uint32_t quote_depth;
};

PRIVATE void start_content(struct content *content, struct walk *walk, struct cascade *cascade,
                           const struct lists *lists);

/* These two are for the element whose style was computed last. The first gives the text that its
 * own `content` puts in its place, if any. */
PRIVATE slice replacing_content(struct content *content, const struct frame *frame);
PRIVATE void open_generated_content(struct content *content, struct frame *frame);
PRIVATE void close_generated_content(struct content *content, const struct frame *frame);

#endif
