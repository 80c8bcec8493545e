/* Which elements become blocks, and what those carry for layout. */
#include "flatten/flatten.h"

enum {
    NO_BLOCK = -1,
    PIXELS_PER_COLUMN = 10,
    SMALLEST_INDENT = 2,
    WIDEST_WRAPPER_INDENT = 15,
    PIXELS_PER_LIST_LEVEL = 48,
    COLUMNS_PER_LIST_LEVEL = 2,
    LONGEST_LANGUAGE = 40
};

static ALWAYS_INLINE int block_kind_for(uint32_t tag, enum display display)
{
    /* One more than the kind, so that 0 is for none. */
    static const uint8_t by_display[DISPLAY_NONE + 1] = {
        [DISPLAY_LIST_ITEM] = HTMLRUNS_ITEM + 1,     [DISPLAY_TABLE] = HTMLRUNS_TABLE + 1,
        [DISPLAY_INLINE_TABLE] = HTMLRUNS_TABLE + 1, [DISPLAY_ROW] = HTMLRUNS_ROW + 1,
        [DISPLAY_CELL] = HTMLRUNS_CELL + 1,          [DISPLAY_CAPTION] = HTMLRUNS_CAPTION + 1};
    static const uint8_t by_tag[TAG_COUNT] = {
        [TAG_P] = HTMLRUNS_PARAGRAPH + 1,       [TAG_H1] = HTMLRUNS_HEADING + 1,
        [TAG_H2] = HTMLRUNS_HEADING + 1,        [TAG_H3] = HTMLRUNS_HEADING + 1,
        [TAG_H4] = HTMLRUNS_HEADING + 1,        [TAG_H5] = HTMLRUNS_HEADING + 1,
        [TAG_H6] = HTMLRUNS_HEADING + 1,        [TAG_BLOCKQUOTE] = HTMLRUNS_QUOTE + 1,
        [TAG_UL] = HTMLRUNS_LIST + 1,           [TAG_OL] = HTMLRUNS_LIST + 1,
        [TAG_MENU] = HTMLRUNS_LIST + 1,         [TAG_DIR] = HTMLRUNS_LIST + 1,
        [TAG_DT] = HTMLRUNS_TERM + 1,           [TAG_DD] = HTMLRUNS_DEFINITION + 1,
        [TAG_PRE] = HTMLRUNS_PRE + 1,           [TAG_LISTING] = HTMLRUNS_PRE + 1,
        [TAG_XMP] = HTMLRUNS_PRE + 1,           [TAG_PLAINTEXT] = HTMLRUNS_PRE + 1,
        [TAG_HR] = HTMLRUNS_RULE + 1,           [TAG_TABLE] = HTMLRUNS_TABLE + 1,
        [TAG_FIGCAPTION] = HTMLRUNS_CAPTION + 1};
    unsigned of_tag = by_tag[tag < TAG_COUNT ? tag : TAG_UNKNOWN];
    return (int)(by_display[display] ? by_display[display] : of_tag) - 1;
}

/* Room on both sides is a page's gutter, and a very wide margin on a <div> is for a sidebar. */
static ALWAYS_INLINE uint8_t indent_of(struct style style, int kind)
{
    if (LIKELY(!(style.fields & (MASK(MARGIN_LEFT) | MASK(PADDING_LEFT)))) ||
        style.fields & (MASK(FLOATS) | MASK(POSITIONED)))
        return 0;
    unsigned left = style_get(style, MARGIN_LEFT) + style_get(style, PADDING_LEFT);
    unsigned right = style_get(style, MARGIN_RIGHT) + style_get(style, PADDING_RIGHT);
    unsigned pixels = right < WIDEST_RIGHT_SIDE ? (left - MIN(left, right)) * SIDE_UNIT : 0,
             columns = pixels / PIXELS_PER_COLUMN;
    /* Google Docs nests its lists by margins alone: half an inch for each level. */
    if (kind == HTMLRUNS_ITEM) {
        unsigned level = (style_get(style, MARGIN_LEFT) + 1) * SIDE_UNIT / PIXELS_PER_LIST_LEVEL;
        return (uint8_t)((level - (level > 0)) * COLUMNS_PER_LIST_LEVEL);
    }
    bool may_indent = kind == HTMLRUNS_PARAGRAPH || kind == HTMLRUNS_DEFINITION ||
                      (kind == NO_BLOCK && columns <= WIDEST_WRAPPER_INDENT);
    return may_indent && columns >= SMALLEST_INDENT ? (uint8_t)columns : 0;
}

/* As highlighters and Markdown converters write it. */
static slice language_of(struct document *document, uint32_t element)
{
    uint32_t attributes = value_at(document, element)->attributes;
    for (slice classes = find_attribute_value(document, attributes, ATTR_CLASS); classes.length;) {
        slice name = slice_next_word(&classes);
        if (SLICE_STARTS(name, "language-") || SLICE_STARTS(name, "lang-"))
            return slice_from(name, name.data[4] == '-' ? sizeof "lang" : sizeof "language");
    }
    return find_attribute_value(document, attributes, ATTR_DATA_LANG);
}

static void find_language(struct flattener *flattener, htmlruns_block *block)
{
    struct document *document = flattener->document;
    text_builder *text = flattener->flow.text;
    uint32_t pre = flattener->element.index, child = value_at(document, pre)->first_child;
    slice language = language_of(document, pre);
    if (!language.length && value_at(document, child)->tag == TAG_CODE)
        language = language_of(document, child);
    language = tidy_line(&document->strings, language);
    if (!language.length || language.length > LONGEST_LANGUAGE)
        return;
    htmlruns_string kept = text_keep(text, language);
    *ARRAY_PUSH(&text->heap, text->languages) = kept;
    block->language = (uint32_t)text->languages.count;
}

static ALWAYS_INLINE void describe_block(struct flattener *flattener, struct frame *frame,
                                         htmlruns_block *block)
{
    switch (block->kind) {
    case HTMLRUNS_HEADING: block->level = (uint8_t)(flattener->element.tag - TAG_H1 + 1); break;
    case HTMLRUNS_LIST:
        open_list(flattener, block, frame->computed.style);
        frame->closing |= CLOSES_LIST;
        break;
    case HTMLRUNS_ITEM: open_item(flattener, frame); break;
    case HTMLRUNS_PRE: find_language(flattener, block); break;
    case HTMLRUNS_TABLE: describe_table(flattener, block); break;
    case HTMLRUNS_CELL: describe_cell(flattener, block, frame->computed.style); break;
    default: break;
    }
}

ALWAYS_INLINE void open_box(struct flattener *flattener, struct frame *frame)
{
    struct flow *flow = &flattener->flow;
    struct style style = frame->computed.style;
    enum display display = style_get(style, DISPLAY);
    int kind = block_kind_for(flattener->element.tag, display);
    frame->closing |= CLOSES_BOX;
    if (kind == HTMLRUNS_CELL)
        flow_start_cell(flow);
    else
        flow_boundary(flow, style_get(style, MARGIN_TOP));
    if (UNLIKELY(style_get(style, WORD_LEVEL)) && kind == HTMLRUNS_PARAGRAPH &&
        open_word_item(flattener, frame)) {
        frame->closing |= CLOSES_WORD_ITEM;
        return;
    }

    uint8_t align = (uint8_t)(style_get(style, ALIGN) & ~(unsigned)ALIGN_LEGACY),
            indent = indent_of(style, kind);
    uint32_t flags = style_get(style, WHITE_SPACE) == SPACE_KEEP ? HTMLRUNS_KEEPS_SPACE : 0;
    if (kind == NO_BLOCK) {
        static const htmlruns_block outermost;
        const htmlruns_block *outer = flow_block(flow) ? flow_block(flow) : &outermost;
        if ((!indent && align == outer->align && flags == (outer->flags & HTMLRUNS_KEEPS_SPACE)) ||
            display == DISPLAY_ROW_GROUP)
            return;
        kind = HTMLRUNS_PARAGRAPH;
    }
    htmlruns_block *block = flow_open_block(flow, (htmlruns_block_kind)kind);
    block->align = align;
    block->indent = indent;
    block->flags = flags;
    frame->closing |= CLOSES_BLOCK;
    describe_block(flattener, frame, block);
}

ALWAYS_INLINE void close_box(struct flattener *flattener, const struct frame *frame)
{
    struct flow *flow = &flattener->flow;
    int kind = frame->closing & CLOSES_BLOCK ? flow_block(flow)->kind : NO_BLOCK;
    if (kind == HTMLRUNS_CELL) {
        flow_end_cell(flow, flow_length(flow) > frame->start);
        if (background_of(frame->computed.style))
            note_painted_cell(flattener, frame);
    } else {
        if ((kind == HTMLRUNS_ITEM || frame->closing & CLOSES_WORD_ITEM) &&
            (uint32_t)flow->open_block < flow->placed_blocks)
            flow->joins_blocks = false;
        flow_boundary(flow, style_get(frame->computed.style, MARGIN_BOTTOM));
    }
    if (UNLIKELY(frame->closing & CLOSES_WORD_ITEM))
        close_word_item(flattener, frame);
    if (kind == NO_BLOCK)
        return;
    uint32_t index = (uint32_t)flow->open_block;
    flow_close_block(flow);
    if (kind == HTMLRUNS_TABLE)
        classify_table(flow->text, index);
    flattener->lists.count -= (frame->closing & CLOSES_LIST) != 0;
}
