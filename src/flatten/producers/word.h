/* Word's and Outlook's lists, which are sibling paragraphs with typed markers. */
#ifndef FLATTEN_PRODUCERS_WORD_H
#define FLATTEN_PRODUCERS_WORD_H

#include "flatten/walk.h"

/* Their blocks stay open from one paragraph to the next. */
struct word_lists {
    uint32_t parent, item, depth;
    uint8_t levels[DEEPEST_WORD_LEVEL];
    int32_t ordinals[DEEPEST_WORD_LEVEL];
};

/* Each returns whether the element is such. The first also ends the lists before any other. */
PRIVATE bool open_word_item(struct word_lists *word, struct walk *walk, struct frame *frame);
PRIVATE bool add_word_marker(const struct word_lists *word, struct walk *walk,
                             const struct frame *frame);

/* For an item, or the element that holds the items. */
PRIVATE void close_word_element(struct word_lists *word, struct walk *walk,
                                const struct frame *frame);

#endif
