/* Makes items of Word's list paragraphs, and markers of what it has typed into them. */
#include "flatten/producers/word.h"

#include "base/utf8.h"
#include "flatten/producers/wingdings.h"
#include "flatten/run_style.h"

enum { LONGEST_WORD_MARKER = 32, VALUES_BEFORE_MARKER = 16 };

/* A bullet may be a letter, but only one. */
static bool is_numbered(slice marker)
{
    return is_digit(marker.data[0]) ||
           (marker.length > 1 && (is_alpha(marker.data[0]) || marker.data[0] == '(') &&
            is_ascii(marker.data[1]) && !is_space(marker.data[1]));
}

static bool starts_with_number(const struct document *document, uint32_t paragraph)
{
    uint32_t index = paragraph, parent = 0;
    for (int i = 0; index && i < VALUES_BEFORE_MARKER; i++) {
        const struct value *value = value_at(document, index);
        slice text = value->tag == VALUE_TEXT ? skip_space(value_text(value)) : padded_empty();
        /* A number that is aligned to the right has no-break spaces before it. */
        while (slice_take(&text, SLICE("\u00a0")))
            text = skip_space(text);
        if (text.length)
            return parent != paragraph && is_numbered(text);
        index = next_in_tree(document, paragraph, index, true, &parent);
    }
    return false;
}

void open_word_item(struct flat_lists *flat, struct walk *walk, struct frame *frame)
{
    struct style *style = &frame->computed.style;
    if (walk->element.tag != TAG_P || !may_be_flat_item(frame))
        return;
    struct flat_item item = {.level = style->word_level - 1U,
                             .is_ordered = starts_with_number(walk->document, frame->element)};
    open_flat_item(flat, walk, frame, item, true);
    style->list_style = LIST_NONE;
}

/* Without the spaces that Word pads it with, and with the bullet that its font would show. */
static slice word_marker_text(struct walk *walk, const struct frame *frame)
{
    struct arena *strings = &walk->document->strings;
    slice typed = tidy_line(strings, text_content(walk->document, frame->element));
    bool is_wingdings = frame->computed.style.family == FAMILY_WINGDINGS;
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

void add_word_marker(struct walk *walk, const struct frame *frame)
{
    struct flow *flow = &walk->flow;
    slice marker = word_marker_text(walk, frame);
    htmlruns_block *item = flow_block(flow);
    bool begins_item = item && item->kind == HTMLRUNS_ITEM && flow_block_is_empty(flow);
    if (!begins_item || !marker.length || marker.length > LONGEST_WORD_MARKER) {
        htmlruns_style style = as_generated(frame->run);
        flow_literal(flow, marker, &style);
        flow_space(flow, &frame[-1].run);
        return;
    }
    add_item_marker(flow, marker, frame->run.labels);
    if (is_numbered(marker)) {
        item->flags |= HTMLRUNS_ORDERED;
        if (item->parent >= 0)
            flow->text->blocks.items[item->parent].flags |= HTMLRUNS_ORDERED;
        if (!slice_find(slice_between(marker.data, slice_end(marker) - 1), SLICE(".")))
            slice_to_integer(marker, &item->ordinal);
    }
}
