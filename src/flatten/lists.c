/* Numbering list items, and their markers. */
#include "base/utf8.h"
#include "flatten/flatten.h"

enum {
    LARGEST_ROMAN = 3999,
    LATIN_LETTERS = 26,
    GREEK_LETTERS = 24,
    GREEK_ALPHA = 0x3b1,
    GREEK_FINAL_SIGMA = 0x3c2
};

static char *format_roman(char *out, int64_t number, bool lower_case)
{
    static const struct {
        int value;
        char text[3];
    } numerals[] = {{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"},
                    {90, "XC"},  {50, "L"},   {40, "XL"}, {10, "X"},   {9, "IX"},
                    {5, "V"},    {4, "IV"},   {1, "I"}};
    for (size_t i = 0; i < COUNT_OF(numerals); i++)
        for (; number >= numerals[i].value; number -= numerals[i].value)
            for (const char *p = numerals[i].text; *p; p++)
                *out++ = (char)(lower_case ? to_lower(*p) : *p);
    return out;
}

/* a to z, then aa. */
static char *format_letters(char *out, int64_t number, uint32_t first, int64_t letters)
{
    uint32_t reversed[8];
    size_t count = 0;
    for (; number; number = (number - 1) / letters) {
        uint32_t c = first + (uint32_t)((number - 1) % letters);
        reversed[count++] = c + (c >= GREEK_FINAL_SIGMA);
    }
    while (count)
        out = utf8_put(out, reversed[--count]);
    return out;
}

char *format_ordinal(char *out, int64_t ordinal, enum list_style style)
{
    static const uint16_t bullets[] = {
        [LIST_DISC] = 0x2022, [LIST_CIRCLE] = 0x25e6, [LIST_SQUARE] = 0x25aa};
    ordinal = MAX(-INT32_MAX, MIN(ordinal, INT32_MAX));
    if (style <= LIST_NONE)
        return style == LIST_NONE ? out : utf8_put(out, bullets[style]);
    if ((style == LIST_LOWER_ROMAN || style == LIST_UPPER_ROMAN) && ordinal > 0 &&
        ordinal <= LARGEST_ROMAN)
        return format_roman(out, ordinal, style == LIST_LOWER_ROMAN);
    if ((style == LIST_LOWER_ALPHA || style == LIST_UPPER_ALPHA) && ordinal > 0)
        return format_letters(out, ordinal, style == LIST_LOWER_ALPHA ? 'a' : 'A', LATIN_LETTERS);
    if (style == LIST_LOWER_GREEK && ordinal > 0)
        return format_letters(out, ordinal, GREEK_ALPHA, GREEK_LETTERS);
    if (ordinal < 0 || (style == LIST_LEADING_ZERO && ordinal < 10))
        *out++ = ordinal < 0 ? '-' : '0';
    return format_decimal(out, (uint32_t)(ordinal < 0 ? -ordinal : ordinal));
}

static int32_t count_items(const struct document *document, uint32_t list)
{
    int32_t count = 0;
    for (uint32_t i = value_at(document, list)->first_child; i; i = value_at(document, i)->next)
        count += value_at(document, i)->tag == TAG_LI;
    return count;
}

void open_list(struct flattener *flattener, htmlruns_block *list, struct style style)
{
    const struct element *element = &flattener->element;
    struct list_numbering numbering = {1, 1};
    if (element->tag == TAG_OL) {
        if (element->present & HAS(REVERSED))
            numbering =
                (struct list_numbering){count_items(flattener->document, element->index), -1};
        numbering.next = integer_of(element, ATTR_START, (int32_t)numbering.next);
    }
    unsigned list_style = style_get(style, LIST_STYLE);
    if (list_style > LIST_NONE || (list_style == LIST_NONE && element->tag == TAG_OL))
        list->flags |= HTMLRUNS_ORDERED;
    *ARRAY_PUSH(flattener->document->heap, flattener->lists) = numbering;
}

/* A marker is not part of a link or a highlight that the list happens to be in. */
static htmlruns_style marker_style(const htmlruns_style *item)
{
    return (htmlruns_style){.flags = HTMLRUNS_GENERATED, .labels = item->labels};
}

void open_item(struct flattener *flattener, const struct frame *frame)
{
    struct list_numbering *numbering = &ARRAY_LAST(flattener->lists);
    htmlruns_block *item = flow_block(&flattener->flow);
    enum list_style style = style_get(frame->computed.style, LIST_STYLE);
    item->ordinal = integer_of(&flattener->element, ATTR_VALUE,
                               (int32_t)MAX(-INT32_MAX, MIN(numbering->next, INT32_MAX)));
    numbering->next = (int64_t)item->ordinal + numbering->step;
    if (style == LIST_NONE || !is_readable(frame->computed.style) ||
        flattener->element.tag == TAG_SUMMARY)
        return;
    char marker[LONGEST_ORDINAL + 2], *end = format_ordinal(marker, item->ordinal, style);
    if (style > LIST_NONE) {
        item->flags |= HTMLRUNS_ORDERED;
        *end++ = '.';
    }
    *end++ = ' ';
    htmlruns_style run = marker_style(&frame->run);
    flow_literal(&flattener->flow, slice_between(marker, end), &run);
    flow_end_marker(&flattener->flow);
}

bool replace_bullet(struct flattener *flattener, slice marker)
{
    struct flow *flow = &flattener->flow;
    htmlruns_block *item = flow_block(flow);
    if (item && item->kind == HTMLRUNS_PARAGRAPH && item->parent >= 0)
        item = &flow->text->blocks.items[item->parent];
    if (!item || item->kind != HTMLRUNS_ITEM || item->flags & HTMLRUNS_ORDERED)
        return false;
    uint32_t index = (uint32_t)(item - flow->text->blocks.items);
    htmlruns_style run = marker_style(&ARRAY_LAST(flattener->frames).run);
    if (index < flow->placed_blocks) {
        if (index + 1 != flow->placed_blocks || item->content_start != flow_length(flow))
            return false;
        styled_truncate(&flow->text->styled, item->start);
    }
    flow_literal(flow, marker, &run);
    flow_literal(flow, SLICE(" "), &run);
    flow_end_marker(flow);
    /* A paragraph around the box starts after it. */
    item->content_start = flow_length(flow);
    flow->placed_blocks = index + 1;
    return true;
}
