/* The list of active formatting elements, which repairs misnested <b>, <a> and their kin. */
#ifndef HTML_FORMATTING_H
#define HTML_FORMATTING_H

#include "html/stack.h"

PRIVATE void insert_formatting_element(struct parser *parser);
PRIVATE void push_formatting_marker(struct parser *parser);
PRIVATE void clear_formatting_to_marker(struct parser *parser);

PRIVATE void reopen_formatting_elements(struct parser *parser);

/* A marker counts as open, since value 0 is. */
static ALWAYS_INLINE void reconstruct_formatting(struct parser *parser)
{
    if (UNLIKELY(!value_at(parser->document, ARRAY_LAST(parser->formatting).value)->is_open))
        reopen_formatting_elements(parser);
}

/* For the end tag of a formatting element. */
PRIVATE void run_adoption_agency(struct parser *parser, uint32_t tag);

/* What an <a> does to one that is still active. */
PRIVATE void close_active_anchor(struct parser *parser);

#endif
