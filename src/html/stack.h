/* The value stack: the standard's stack of open elements, and inserting values below it. */
#ifndef HTML_STACK_H
#define HTML_STACK_H

#include "html/parser.h"

static inline uint32_t *open_count(struct parser *parser, uint32_t tag)
{
    if (tag < TAG_COUNT)
        return &parser->open_counts[tag];
    return &parser->open_counts[tag > TAG_NAME_MASK ? OPEN_FOREIGN_COUNT
                                                    : TAG_COUNT + tag % SHARED_OPEN_COUNTS];
}

static inline void parser_spend(const struct parser *parser, size_t steps)
{
    spend(parser->document->heap->guard, steps);
}

PRIVATE void make_stack_room(struct parser *parser);

static ALWAYS_INLINE void push_element(struct parser *parser, struct open_element element)
{
    if (UNLIKELY(parser->stack.count >= parser->stack_room))
        make_stack_room(parser);
    struct open_element *top = &parser->stack.items[parser->stack.count++];
    top->value = element.value;
    top->tag = element.tag;
    top->categories = element.categories;
    parser->current = top;
    ++*open_count(parser, element.tag);
}

static inline void mark_closed(struct parser *parser, uint32_t element)
{
    value_at(parser->document, element)->is_open = false;
    parser->may_reopen = true;
}

/* For an element that is not in the formatting list. The root is never popped. */
static ALWAYS_INLINE void pop_unlisted(struct parser *parser)
{
    --*open_count(parser, parser->current->tag);
    parser->stack.count--;
    parser->current--;
}

static inline void pop_element(struct parser *parser)
{
    if (parser->current->categories & FORMATTING)
        mark_closed(parser, parser->current->value);
    pop_unlisted(parser);
}

/* Pops the element at `position` and all above it. */
static inline void pop_through(struct parser *parser, size_t position)
{
    while (parser->stack.count > position)
        pop_element(parser);
}

/* The position of the topmost element with the tag, unless one of the `boundaries` categories
 * comes first. 0, the root's position, means that there is none. */
PRIVATE size_t search_stack(struct parser *parser, uint32_t tag, unsigned boundaries);

static inline size_t find_in_scope(struct parser *parser, uint32_t tag, unsigned boundaries)
{
    if (parser->current->tag == tag)
        return parser->stack.count - 1;
    return SHORTCUTS && !*open_count(parser, tag) ? 0 : search_stack(parser, tag, boundaries);
}

PRIVATE size_t find_category_in_scope(struct parser *parser, unsigned category,
                                      unsigned boundaries);
PRIVATE size_t position_of_value(struct parser *parser, uint32_t value);

/* Generating implied end tags first changes nothing but parse errors, so it is left out. */
static inline bool close_in_scope(struct parser *parser, uint32_t tag, unsigned boundaries)
{
    size_t position = find_in_scope(parser, tag, boundaries);
    if (position)
        pop_through(parser, position);
    return position;
}

PRIVATE void generate_implied_end_tags(struct parser *parser, uint32_t except);
PRIVATE void remove_from_stack(struct parser *parser, size_t position);
PRIVATE void insert_into_stack(struct parser *parser, size_t position, struct open_element element);

/* At "the appropriate place for inserting a node". */
PRIVATE void insert_value(struct parser *parser, struct open_element target, uint32_t value);

/* insert_value(), for a new value that has its parent already if it needs one. */
static ALWAYS_INLINE void link_to_current(struct parser *parser, const struct document *document,
                                          size_t value)
{
    if (UNLIKELY(parser->foster_parenting))
        insert_value(parser, *parser->current, (uint32_t)value);
    else
        link_last(document->values.items, parser->current->value, value);
}

static ALWAYS_INLINE uint32_t insert_void_element(struct parser *parser, uint32_t tag,
                                                  uint32_t attributes)
{
    struct document *document = parser->document;
    size_t value = document->values.count;
    new_element(document, tag, attributes);
    document->values.items[value].parent = parser->current->value;
    link_to_current(parser, document, value);
    return (uint32_t)value;
}

static ALWAYS_INLINE uint32_t insert_html_element(struct parser *parser, uint32_t tag,
                                                  uint32_t attributes)
{
    uint32_t value = insert_void_element(parser, tag, attributes);
    push_element(parser, (struct open_element){value, tag, facts_of(tag).categories});
    return value;
}

/* These insert an element for the current token. */
PRIVATE uint32_t insert_element(struct parser *parser);
PRIVATE void insert_void(struct parser *parser);

/* Neighbouring texts stay separate values, so nothing is copied to join them. */
static ALWAYS_INLINE void insert_text(struct parser *parser, slice text, bool is_blank)
{
    struct document *document = parser->document;
    size_t value = document->values.count;
    new_text(document, VALUE_TEXT, text, is_blank);
    link_to_current(parser, document, value);
}

PRIVATE void insert_comment(struct parser *parser, uint32_t parent);

#endif
