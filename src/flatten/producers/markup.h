/* Looking around an element for the marks of a producer, and giving it another meaning. */
#ifndef FLATTEN_PRODUCERS_MARKUP_H
#define FLATTEN_PRODUCERS_MARKUP_H

#include "flatten/walk.h"

/* Each is 0 where there is none, or where text that shows comes first. */
PRIVATE uint32_t leading_element(const struct document *document, uint32_t index);
PRIVATE uint32_t element_before(const struct document *document, uint32_t element);

static inline uint32_t element_after(const struct document *document, uint32_t element)
{
    return element ? leading_element(document, value_at(document, element)->next) : 0;
}

static inline uint32_t first_element_in(const struct document *document, uint32_t element)
{
    return element ? leading_element(document, value_at(document, element)->first_child) : 0;
}

static inline uint32_t tag_at(const struct document *document, uint32_t index)
{
    return value_at(document, index)->tag;
}

/* Each is empty where the attribute is missing. */
PRIVATE slice classes_at(struct document *document, uint32_t element);
PRIVATE slice other_attribute(struct document *document, uint32_t element, slice name);

/* `words` is as for slice_in(). */
PRIVATE bool has_class(struct document *document, uint32_t element, const char *words);

/* What follows the first `mark` in the text, up to a space or a semicolon. */
PRIVATE slice word_after(struct document *document, slice text, slice mark);

/* Has the walk take the element that is being opened for one with another tag. */
PRIVATE void treat_as(struct walk *walk, struct frame *frame, uint32_t tag);

/* Adds a picture's character, or else its name between colons. */
PRIVATE void add_emoji(struct walk *walk, const struct frame *frame, slice text);

#endif
