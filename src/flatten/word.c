/* Word's and Outlook's habits: lists that are paragraphs with typed markers, and Wingdings. */
#include "base/utf8.h"
#include "flatten/flatten.h"

enum { SYMBOL_FONT_AREA = 0xf000, COLUMNS_PER_SKIPPED_LEVEL = 2, LONGEST_WORD_MARKER = 32 };

static uint32_t wingdings_symbol(uint32_t c)
{
    static const uint16_t symbols[][2] = {
        {'"', 0x2702},  {'(', 0x260e},  {')', 0x2706},  {'*', 0x2709},  {'+', 0x2709},
        {'6', 0x29d6},  {'?', 0x270d},  {'E', 0x261c},  {'F', 0x261e},  {'J', 0x263a},
        {'L', 0x2639},  {'N', 0x2620},  {'Q', 0x2708},  {'R', 0x263c},  {'T', 0x2744},
        {'l', 0x25cf},  {'m', 0x274d},  {'n', 0x25a0},  {'o', 0x25a1},  {'p', 0x25a1},
        {'q', 0x2751},  {'r', 0x2752},  {'s', 0x2b27},  {'t', 0x29eb},  {'u', 0x25c6},
        {'v', 0x2756},  {'w', 0x2b25},  {'x', 0x2327},  {0x9f, 0x2022}, {0x178, 0x2022},
        {0xa1, 0x25cb}, {0xa7, 0x25aa}, {0xa8, 0x25fb}, {0xab, 0x2605}, {0xd7, 0x2b98},
        {0xd8, 0x27a2}, {0xdf, 0x2190}, {0xe0, 0x2192}, {0xe1, 0x2191}, {0xe2, 0x2193},
        {0xe7, 0x2190}, {0xe8, 0x2794}, {0xef, 0x21e6}, {0xf0, 0x21e8}, {0xf3, 0x21d4},
        {0xfb, 0x2717}, {0xfc, 0x2713}, {0xfd, 0x2612}, {0xfe, 0x2611}};
    static const uint32_t emoji[][2] = {{'C', 0x1f44d}, {'D', 0x1f44e}, {'K', 0x1f610}};
    c -= c >> 8 == SYMBOL_FONT_AREA >> 8 ? SYMBOL_FONT_AREA : 0;
    for (size_t i = 0; i < COUNT_OF(emoji); i++)
        if (emoji[i][0] == c)
            return emoji[i][1];
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (symbols[i][0] == c)
            return symbols[i][1];
    return c;
}

void add_wingdings(struct flattener *flattener, slice text, const htmlruns_style *style)
{
    struct arena *strings = &flattener->document->strings;
    text = utf8_clean(strings, text);
    char *out = arena_reserve(strings, 4 * text.length);
    for (const char *p = text.data; p < slice_end(text);)
        out = utf8_put(out, wingdings_symbol(utf8_next(&p)));
    htmlruns_style generated = as_generated(*style);
    flow_text(&flattener->flow, arena_commit(strings, out), &generated, SPACE_COLLAPSE);
}

void close_word_lists(struct flattener *flattener, uint32_t depth)
{
    for (; flattener->word.depth > depth; flattener->word.depth--) {
        flow_close_block(&flattener->flow);
        flow_close_block(&flattener->flow);
    }
}

bool open_word_item(struct flattener *flattener, const struct frame *frame)
{
    struct word_lists *word = &flattener->word;
    unsigned level = style_get(frame->computed.style, WORD_LEVEL);
    if (level == WORD_MARKER || (word->depth && word->parent != frame[-1].element))
        return false;
    word->parent = frame[-1].element;
    while (word->depth && word->levels[word->depth - 1] > level)
        close_word_lists(flattener, word->depth - 1);
    unsigned outer_level = word->depth ? word->levels[word->depth - 1] : 0;
    if (outer_level == level) {
        flow_close_block(&flattener->flow);
    } else {
        flow_open_block(&flattener->flow, HTMLRUNS_LIST)->indent =
            (uint8_t)((level - outer_level - 1) * COLUMNS_PER_SKIPPED_LEVEL);
        word->levels[word->depth] = (uint8_t)level;
        word->ordinals[word->depth++] = 0;
    }
    int32_t *ordinal = &word->ordinals[word->depth - 1];
    *ordinal += *ordinal < INT32_MAX;
    flow_open_block(&flattener->flow, HTMLRUNS_ITEM)->ordinal = *ordinal;
    return true;
}

/* The item stays open if an element comes next, since that may be a deeper one. */
void close_word_item(struct flattener *flattener, const struct frame *frame)
{
    const struct document *document = flattener->document;
    for (uint32_t i = value_at(document, frame->element)->next; i;
         i = value_at(document, i)->next) {
        const struct value *value = value_at(document, i);
        if (value->tag == TAG_P && value->attributes)
            return;
        if (value->tag != VALUE_COMMENT &&
            (value->tag != VALUE_TEXT || skip_space(value_text(value)).length))
            break;
    }
    close_word_lists(flattener, 0);
}

/* Without the spaces that Word pads it with, and with the bullet that its font would show. */
static slice word_marker_text(struct flattener *flattener, const struct frame *frame)
{
    struct arena *strings = &flattener->document->strings;
    slice typed = tidy_line(strings, text_content(flattener->document, frame->element));
    bool is_wingdings = style_get(frame->computed.style, FAMILY) == FAMILY_WINGDINGS;
    char *start = arena_reserve(strings, 4 * typed.length), *out = start, *end = start;
    for (const char *p = typed.data; p < slice_end(typed);) {
        uint32_t c = utf8_next(&p);
        if (c != ' ' && c != NO_BREAK_SPACE && c != SOFT_HYPHEN)
            end = out = utf8_put(out, is_wingdings ? wingdings_symbol(c)
                                      : c == 0xb7 || c >> 8 == SYMBOL_FONT_AREA >> 8 ? 0x2022
                                                                                     : c);
        else if (out == end && out > start)
            *out++ = ' ';
    }
    slice marker = utf8_clean(strings, arena_commit(strings, end));
    return slice_equal(marker, SLICE("o")) ? SLICE("◦") : marker;
}

void add_word_marker(struct flattener *flattener, const struct frame *frame)
{
    struct flow *flow = &flattener->flow;
    slice marker = word_marker_text(flattener, frame);
    htmlruns_block *item = flow_block(flow);
    bool begins_item =
        flattener->word.depth && item->kind == HTMLRUNS_ITEM && flow_block_is_empty(flow);
    htmlruns_style style = {.flags = HTMLRUNS_GENERATED, .labels = frame->run.labels};
    if (!begins_item || !marker.length || marker.length > LONGEST_WORD_MARKER) {
        style = as_generated(frame->run);
        flow_literal(flow, marker, &style);
        flow_space(flow, &frame[-1].run);
        return;
    }
    flow_literal(flow, marker, &style);
    flow_literal(flow, SLICE(" "), &style);
    flow_end_marker(flow);
    if (is_alnum(marker.data[0]) || (marker.data[0] == '(' && marker.length > 2)) {
        item->flags |= HTMLRUNS_ORDERED;
        if (item->parent >= 0)
            flow->text->blocks.items[item->parent].flags |= HTMLRUNS_ORDERED;
        if (!slice_find(slice_between(marker.data, slice_end(marker) - 1), SLICE(".")))
            slice_to_integer(marker, &item->ordinal);
    }
}
