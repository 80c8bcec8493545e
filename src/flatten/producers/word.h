/* Word's and Outlook's lists, which are sibling paragraphs with typed markers. */
#ifndef FLATTEN_PRODUCERS_WORD_H
#define FLATTEN_PRODUCERS_WORD_H

#include "flatten/producers/flat_lists.h"

/* For an element with an mso-list level. */
PRIVATE void open_word_item(struct flat_lists *flat, struct walk *walk, struct frame *frame);

/* For one with mso-list:Ignore. */
PRIVATE void add_word_marker(struct walk *walk, const struct frame *frame);

#endif
