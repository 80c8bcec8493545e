/* Searching and editing the value stack. Every step is charged: the standard's searches are
 * quadratic on deep documents. */
#include "html/stack.h"

COLD void make_stack_room(struct parser *parser)
{
    struct heap *heap = parser->document->heap;
    if (parser->stack.count >= parser->max_depth)
        guard_fail(heap->guard, HTMLRUNS_ERROR_DEPTH_LIMIT);
    ARRAY_RESERVE(heap, parser->stack, 1);
    parser->stack_room = MIN(parser->stack.capacity, parser->max_depth);
}

size_t search_stack(struct parser *parser, uint32_t tag, unsigned boundaries)
{
    const struct open_element *stack = parser->stack.items;
    size_t position = parser->stack.count - 1;
    while (position && stack[position].tag != tag && !(stack[position].categories & boundaries))
        position--;
    parser_spend(parser, parser->stack.count - position);
    return stack[position].tag == tag ? position : 0;
}

size_t find_category_in_scope(struct parser *parser, unsigned category, unsigned boundaries)
{
    const struct open_element *stack = parser->stack.items;
    size_t position = parser->stack.count - 1;
    while (position && !(stack[position].categories & (category | boundaries)))
        position--;
    parser_spend(parser, parser->stack.count - position);
    return stack[position].categories & category ? position : 0;
}

size_t position_of_value(struct parser *parser, uint32_t value)
{
    size_t position = parser->stack.count - 1;
    while (position && parser->stack.items[position].value != value)
        position--;
    parser_spend(parser, parser->stack.count - position);
    return position;
}

void generate_implied_end_tags(struct parser *parser, uint32_t except)
{
    while (parser->current->categories & IMPLIED_END && parser->current->tag != except)
        pop_element(parser);
}

void remove_from_stack(struct parser *parser, size_t position)
{
    struct open_element *element = &parser->stack.items[position];
    size_t above = --parser->stack.count - position;
    parser_spend(parser, above);
    mark_closed(parser, element->value);
    --*open_count(parser, element->tag);
    memmove(element, element + 1, above * sizeof *element);
    parser->current--;
}

void insert_into_stack(struct parser *parser, size_t position, struct open_element element)
{
    size_t above = parser->stack.count - position;
    parser_spend(parser, above);
    push_element(parser, element);
    struct open_element *place = &parser->stack.items[position];
    memmove(place + 1, place, above * sizeof *place);
    *place = element;
}

void insert_value(struct parser *parser, struct open_element target, uint32_t value)
{
    bool is_fostered = parser->foster_parenting && target.categories & FOSTERS;
    if (is_fostered)
        target = parser->stack.items[find_category_in_scope(parser, TABLE_SCOPE, 0)];
    if (is_fostered && target.tag == TAG_TABLE)
        insert_value_before(parser->document, target.value, value);
    else
        append_value(parser->document, target.value, value);
}

uint32_t insert_element(struct parser *parser)
{
    return insert_html_element(parser, parser->token.tag, parser->token.attributes);
}

void insert_void(struct parser *parser)
{
    insert_void_element(parser, parser->token.tag, parser->token.attributes);
}

void insert_comment(struct parser *parser, uint32_t parent)
{
    append_value(parser->document, parent,
                 new_text(parser->document, VALUE_COMMENT, parser->token.text, false));
}
