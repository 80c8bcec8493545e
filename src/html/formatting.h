/* The list of active formatting elements, which repairs misnested <b>, <a> and their kin. */
#ifndef HTML_FORMATTING_H
#define HTML_FORMATTING_H

#include "html/stack.h"

PRIVATE void list_element(struct parser *parser, uint32_t element, uint32_t tag);
PRIVATE void push_formatting_marker(struct parser *parser);
PRIVATE void clear_formatting_to_marker(struct parser *parser);

PRIVATE void reopen_formatting_elements(struct parser *parser);

static inline void reconstruct_formatting(struct parser *parser)
{
    if (!SHORTCUTS || parser->may_reopen)
        reopen_formatting_elements(parser);
}

/* What the adoption agency comes to for well-nested markup. Returns false for any other. */
static inline bool close_current_formatting(struct parser *parser)
{
    if (ARRAY_LAST(parser->formatting).value != parser->current->value)
        return false;
    parser->formatting.count--;
    pop_unlisted(parser);
    return true;
}

/* For the end tag of a formatting element. */
PRIVATE void run_adoption_agency(struct parser *parser, uint32_t tag);

/* What an <a> does to one that is still active. */
PRIVATE void close_active_anchor(struct parser *parser);

#endif
