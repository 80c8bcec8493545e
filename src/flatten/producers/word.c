/* Makes items of Word's list paragraphs, and markers of what it has typed into them. */
#include "flatten/producers/word.h"

#include "base/utf8.h"
#include "flatten/lists.h"
#include "flatten/producers/wingdings.h"
#include "flatten/run_style.h"
#include "flatten/spacing.h"

enum { COLUMNS_PER_SKIPPED_LEVEL = 2, LONGEST_WORD_MARKER = 32 };

static void close_word_lists(struct word_lists *word, struct flow *flow, uint32_t depth)
{
    for (; word->depth > depth; word->depth--) {
        flow_close_block(flow);
        flow_close_block(flow);
    }
}

bool open_word_item(struct word_lists *word, struct walk *walk, struct frame *frame)
{
    struct flow *flow = &walk->flow;
    const struct style *style = &frame->computed.style;
    unsigned level = style->word_level;
    if (word->depth && word->parent != frame[-1].element)
        return false;
    if (!level || level == WORD_MARKER || walk->element.tag != TAG_P ||
        style->display != DISPLAY_BLOCK) {
        close_word_lists(word, flow, 0);
        return false;
    }
    flow_boundary(flow, makes_blank_line(style->margin_top));
    word->parent = frame[-1].element;
    word->item = frame->element;
    frame->closing |= CLOSES_HABIT;
    frame[-1].closing |= CLOSES_HABIT;
    while (word->depth && word->levels[word->depth - 1] > level)
        close_word_lists(word, flow, word->depth - 1);
    unsigned outer_level = word->depth ? word->levels[word->depth - 1] : 0;
    if (outer_level == level) {
        flow_close_block(flow);
    } else {
        flow_open_block(flow, HTMLRUNS_LIST)->indent =
            (uint8_t)((level - outer_level - 1) * COLUMNS_PER_SKIPPED_LEVEL);
        word->levels[word->depth] = (uint8_t)level;
        word->ordinals[word->depth++] = 0;
    }
    int32_t *ordinal = &word->ordinals[word->depth - 1];
    *ordinal += *ordinal < INT32_MAX;
    flow_open_block(flow, HTMLRUNS_ITEM)->ordinal = *ordinal;
    return true;
}

static bool may_item_follow(const struct document *document, uint32_t item)
{
    for (uint32_t i = value_at(document, item)->next; i; i = value_at(document, i)->next) {
        const struct value *value = value_at(document, i);
        if (value->tag != VALUE_COMMENT &&
            (value->tag != VALUE_TEXT || skip_space(value_text(value)).length))
            return value->tag == TAG_P && value->attributes;
    }
    return false;
}

/* An item stays open if another may come next, since that may be a deeper one. */
void close_word_element(struct word_lists *word, struct walk *walk, const struct frame *frame)
{
    bool is_item = word->depth && frame->element == word->item;
    if (is_item)
        flow_end_item(&walk->flow, makes_blank_line(frame->computed.style.margin_bottom));
    if (is_item ? !may_item_follow(walk->document, frame->element) : frame->element == word->parent)
        close_word_lists(word, &walk->flow, 0);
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

bool add_word_marker(const struct word_lists *word, struct walk *walk, const struct frame *frame)
{
    if (frame->computed.style.word_level != WORD_MARKER)
        return false;
    struct flow *flow = &walk->flow;
    slice marker = word_marker_text(walk, frame);
    htmlruns_block *item = flow_block(flow);
    bool begins_item = word->depth && item->kind == HTMLRUNS_ITEM && flow_block_is_empty(flow);
    if (!begins_item || !marker.length || marker.length > LONGEST_WORD_MARKER) {
        htmlruns_style style = as_generated(frame->run);
        flow_literal(flow, marker, &style);
        flow_space(flow, &frame[-1].run);
        return true;
    }
    add_item_marker(flow, marker, frame->run.labels);
    if (is_alnum(marker.data[0]) || (marker.data[0] == '(' && marker.length > 2)) {
        item->flags |= HTMLRUNS_ORDERED;
        if (item->parent >= 0)
            flow->text->blocks.items[item->parent].flags |= HTMLRUNS_ORDERED;
        if (!slice_find(slice_between(marker.data, slice_end(marker) - 1), SLICE(".")))
            slice_to_integer(marker, &item->ordinal);
    }
    return true;
}
