/* Tells them by a class or a role where there is one, and else by their font. */
#include "flatten/producers/editor_paragraphs.h"

#include "flatten/producers/markup.h"

enum {
    DEEPEST_ARIA_HEADING = 6,
    DEFAULT_ARIA_HEADING = 2,
    LONGEST_TITLE = 120,
    LONGEST_CODE_LINE = 200,
    DOCS_TITLE_UNITS = 26 * 4 * FONT_UNITS_PER_PIXEL / 3,
    COCOA_HEADING_UNITS = 16 * FONT_UNITS_PER_PIXEL,
    COCOA_TITLE_UNITS = 18 * FONT_UNITS_PER_PIXEL
};

static uint32_t only_element_in(const struct document *document, uint32_t element)
{
    uint32_t child = first_element_in(document, element);
    return child && !element_after(document, child) &&
                   tag_at(document, value_at(document, child)->next) != VALUE_TEXT
               ? child
               : 0;
}

/* Apple's editors keep nothing of a paragraph's style but its font. */
static unsigned cocoa_heading_level(struct walk *walk, const struct frame *frame)
{
    struct document *document = walk->document;
    uint16_t size = frame->computed.style.font_size;
    if (size <= frame[-1].computed.style.font_size || font_units(size) < COCOA_HEADING_UNITS)
        return 0;
    uint32_t bold = only_element_in(document, frame->element);
    if (tag_at(document, bold) == TAG_SPAN)
        bold = only_element_in(document, bold);
    if (tag_at(document, bold) != TAG_B || text_content(document, bold).length > LONGEST_TITLE)
        return 0;
    return font_units(size) >= COCOA_TITLE_UNITS ? 1 : 2;
}

static unsigned aria_heading_level(struct document *document, uint32_t element)
{
    int32_t level = DEFAULT_ARIA_HEADING;
    slice_to_integer(other_attribute(document, element, SLICE("aria-level")), &level);
    return (unsigned)MAX(1, MIN(level, DEEPEST_ARIA_HEADING));
}

/* Word Online names the style on the run within a paragraph's first span. */
static bool has_word_title_run(struct document *document, uint32_t element)
{
    for (int i = 0; i < 2; i++) {
        element = first_element_in(document, element);
        if (SLICE_IS(other_attribute(document, element, SLICE("data-ccp-parastyle")), "title"))
            return true;
    }
    return false;
}

unsigned heading_level_by_habit(struct walk *walk, const struct frame *frame)
{
    struct document *document = walk->document;
    const struct element *element = &walk->element;
    if (frame->computed.style.display != DISPLAY_BLOCK)
        return 0;
    if (SLICE_IS(raw_attribute_of(element, ATTR_ROLE), "heading") &&
        (element->tag == TAG_P ||
         default_display(tag_at(document, first_element_in(document, element->index))) ==
             DISPLAY_INLINE))
        return aria_heading_level(document, element->index);
    slice classes = raw_attribute_of(element, ATTR_CLASS);
    if (element->tag != TAG_P || classes.length < 2)
        return 0;
    if (classes.data[0] == 'p' && is_digit(classes.data[1]))
        return cocoa_heading_level(walk, frame);
    return SLICE_STARTS(classes, "MsoTitle") ||
           (SLICE_STARTS(classes, "Paragraph") && has_word_title_run(document, element->index)) ||
           (SLICE_STARTS(raw_attribute_of(element, ATTR_ID), "h.") && /* Google Docs' export */
            has_class(document, element->index, "title"));
}

static bool is_docs_clipboard(struct document *document, uint32_t wrapper)
{
    return SLICE_STARTS(
        find_attribute_value(document, value_at(document, wrapper)->attributes, ATTR_ID),
        "docs-internal-guid");
}

bool judge_paragraph_by_span(struct walk *walk, const struct frame *frame)
{
    struct document *document = walk->document;
    const struct style *style = &frame->computed.style;
    htmlruns_block *block = flow_block(&walk->flow);
    if (!(frame[-1].closing & CLOSES_BLOCK) || block->kind != HTMLRUNS_PARAGRAPH ||
        frame[-1].computed.style.display != DISPLAY_BLOCK ||
        first_element_in(document, frame[-1].element) != frame->element)
        return false;
    if (font_units(style->font_size) == DOCS_TITLE_UNITS &&
        is_docs_clipboard(document, frame[-2].element)) {
        block->kind = HTMLRUNS_HEADING;
        block->level = 1;
        return false;
    }
    /* Where spaces collapse, monospace is only a look, except in Google Docs' export. */
    return style->family == FAMILY_MONOSPACE && !frame->computed.is_in_list &&
           (style->white_space == SPACE_KEEP ||
            has_class(document, frame[-2].element, "doc-content"));
}

static bool is_only_space(slice text)
{
    do
        text = skip_space(text);
    while (slice_take(&text, SLICE("\u00a0")));
    return !text.length;
}

static bool is_all_code(const struct styled_text *styled, uint32_t start)
{
    slice text = bytes_slice(&styled->bytes);
    for (const char *p = text.data + start, *end; p < slice_end(text); p = end + 1)
        if ((end = scan_for(p, slice_end(text), '\n')) - p > LONGEST_CODE_LINE)
            return false;
    if (styled->covered <= start || !is_only_space(slice_from(text, styled->covered)))
        return false;
    for (size_t i = styled->runs.count; i-- && styled->runs.items[i].end > start;) {
        const htmlruns_run *run = &styled->runs.items[i];
        if (!(run->style.flags & HTMLRUNS_CODE) &&
            !is_only_space(slice_between(text.data + MAX(run->start, start), text.data + run->end)))
            return false;
    }
    return true;
}

static bool is_last_with_text(const struct flow *flow, uint32_t block)
{
    return block + 1 == flow->text->blocks.count && block < flow->placed_blocks;
}

void make_code_line(struct flow *flow, uint32_t block)
{
    htmlruns_block *line = &flow->text->blocks.items[block];
    const text_builder *text = flow->text;
    if (is_last_with_text(flow, block) && is_all_code(&text->styled, line->start) &&
        !(text->images.count && ARRAY_LAST(text->image_details).end >= line->start)) {
        line->kind = HTMLRUNS_PRE;
        line->flags |= HTMLRUNS_KEEPS_SPACE;
    }
}

int32_t join_code_line(struct flow *flow, int32_t previous, uint32_t block)
{
    htmlruns_block *line = &flow->text->blocks.items[block];
    if (!is_last_with_text(flow, block))
        return previous;
    if (line->kind != HTMLRUNS_PRE)
        return -1;
    if (previous < 0 || (uint32_t)previous + 1 != block)
        return (int32_t)block;
    htmlruns_block *pre = line - 1;
    const char *bytes = flow->text->styled.bytes.items;
    if (pre->parent != line->parent || pre->flags != line->flags || line->flags & HTMLRUNS_BESIDE ||
        skip_space(slice_between(bytes + pre->end, bytes + line->start)).length)
        return (int32_t)block;
    pre->end = line->end;
    flow->placed_blocks = (uint32_t)--flow->text->blocks.count;
    return previous;
}
