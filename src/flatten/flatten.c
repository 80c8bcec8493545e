/* The walk. */
#include "flatten/flatten.h"

/* The elements that do more than their style says. */
enum behaviour {
    ORDINARY,
    IS_LINK,
    IS_BREAK,
    IS_REPLACED,
    IS_MARK,
    IS_QUOTE,
    IS_READING,
    IS_FALLBACK,
    IS_ROOT,
    IS_SKIPPED
};

static ALWAYS_INLINE enum behaviour behaviour_of(uint32_t tag)
{
    static const uint8_t behaviours[TAG_COUNT] = {
        [TAG_A] = IS_LINK,           [TAG_BR] = IS_BREAK,
        [TAG_MARK] = IS_MARK,        [TAG_Q] = IS_QUOTE,
        [TAG_RT] = IS_READING,       [TAG_OBJECT] = IS_FALLBACK,
        [TAG_CANVAS] = IS_FALLBACK,  [TAG_HTML] = IS_ROOT,
        [TAG_BODY] = IS_ROOT,        [TAG_HEAD] = IS_SKIPPED,
        [TAG_TEMPLATE] = IS_SKIPPED, [TAG_IMG] = IS_REPLACED,
        [TAG_VIDEO] = IS_REPLACED,   [TAG_AUDIO] = IS_REPLACED,
        [TAG_IFRAME] = IS_REPLACED,  [TAG_FRAME] = IS_REPLACED,
        [TAG_EMBED] = IS_REPLACED,   [TAG_INPUT] = IS_REPLACED,
        [TAG_SELECT] = IS_REPLACED,  [TAG_TEXTAREA] = IS_REPLACED,
        [TAG_METER] = IS_REPLACED,   [TAG_PROGRESS] = IS_REPLACED,
        [TAG_WBR] = IS_REPLACED};
    if (LIKELY(tag < TAG_COUNT))
        return (enum behaviour)behaviours[tag];
    return tag == (IN_SVG | TAG_SVG) || tag == (IN_MATHML | TAG_MATH) ? IS_REPLACED : ORDINARY;
}

bool is_readable(struct style style)
{
    return !(style.fields & (MASK(INVISIBLE) | MASK(ZERO_SIZE)));
}

ALWAYS_INLINE bool is_hidden(struct style style)
{
    const uint64_t collapsed = MASK(ZERO_MAX_HEIGHT) | MASK(CLIPS);
    unsigned display = style_get(style, DISPLAY);
    return display == DISPLAY_NONE ||
           (UNLIKELY(style.fields & (MASK(ZERO_OPACITY) | MASK(ZERO_MAX_HEIGHT))) &&
            (style_get(style, ZERO_OPACITY) ||
             ((style.fields & collapsed) == collapsed && display != DISPLAY_INLINE)));
}

ALWAYS_INLINE void derive_run_style(htmlruns_style *run, const htmlruns_style *outer,
                                    struct style style)
{
    enum {
        LINES = HTMLRUNS_UNDERLINE | HTMLRUNS_STRIKE,
        SHIFTS = HTMLRUNS_SUP | HTMLRUNS_SUB,
        LASTING = HTMLRUNS_MARK | HTMLRUNS_GENERATED
    };
    _Static_assert(MASK(ITALIC) == HTMLRUNS_ITALIC && MASK(DECORATION) == LINES &&
                       MASK(SCRIPT) == SHIFTS && BITS(FAMILY, FAMILY_MONOSPACE) == HTMLRUNS_CODE,
                   "see enum style_field");
    unsigned display = style_get(style, DISPLAY), own = (unsigned)style.fields;
    unsigned flags = (own & (HTMLRUNS_ITALIC | LINES | HTMLRUNS_CODE)) |
                     (style_get(style, WEIGHT) >= WEIGHT_SEMIBOLD);
    htmlruns_color background = 0;
    /* Decorations reach into all that is inside, except floats and inline boxes of their own. */
    if (display < DISPLAY_BLOCK) {
        flags |= ((own & SHIFTS ? own : outer->flags) & SHIFTS) |
                 (outer->flags & (display < DISPLAY_INLINE_BLOCK ? LASTING | LINES : LASTING));
        background = background_of(style) ? background_of(style) : outer->background;
    } else {
        flags |=
            outer->flags & (own & (MASK(FLOATS) | MASK(POSITIONED)) ? LASTING : LASTING | LINES);
    }
    set_style_kind(run, flags, HTMLRUNS_ROLE_TEXT, 0, outer->labels);
    set_style_word(run, 1, text_color_of(style), background);
    set_style_word(run, 2, outer->link, 0);
}

static NEVER_INLINE void add_unusual_text(struct flattener *flattener, const struct frame *frame,
                                          slice text)
{
    struct style style = frame->computed.style;
    bool is_wingdings = style_get(style, FAMILY) == FAMILY_WINGDINGS;
    if (is_readable(style) && !is_wingdings)
        flow_text(&flattener->flow, text, &frame->run, style_get(style, WHITE_SPACE));
    else if (!skip_space(text).length)
        flow_space(&flattener->flow, &frame->run);
    else if (is_readable(style))
        add_wingdings(flattener, text, &frame->run);
}

static ALWAYS_INLINE void add_text(struct flattener *flattener, const struct frame *frame,
                                   const struct value *value)
{
    const uint64_t unusual =
        MASK(INVISIBLE) | MASK(ZERO_SIZE) | MASK(WHITE_SPACE) | BITS(FAMILY, FAMILY_WINGDINGS);
    struct style style = frame->computed.style;
    if (is_blank_text(value) && flattener->flow.position == AT_LINE_START &&
        !style_get(style, WHITE_SPACE))
        return;
    if (LIKELY(!(style.fields & unusual)))
        flow_text(&flattener->flow, value_text(value), &frame->run, SPACE_COLLAPSE);
    else if (!tag_is(value_at(flattener->document, frame->element)->tag, FOSTERS))
        add_unusual_text(flattener, frame, value_text(value));
}

/* Returns whether to go on into its children. */
static ALWAYS_INLINE bool act_on_behaviour(struct flattener *flattener, struct frame *frame,
                                           enum behaviour behaviour)
{
    switch (behaviour) {
    case IS_LINK:
        if (flattener->element.present & HAS(HREF))
            open_link(flattener, frame);
        break;
    case IS_REPLACED:
        if (!style_get(frame->computed.style, INVISIBLE))
            add_stand_in(flattener, frame);
        return false;
    case IS_MARK: frame->run.flags |= HTMLRUNS_MARK; break;
    case IS_FALLBACK: frame->run.flags |= HTMLRUNS_GENERATED; break;
    case IS_QUOTE: frame->closing |= CLOSES_QUOTE; break;
    case IS_READING:
        frame->run.flags |= HTMLRUNS_GENERATED;
        frame->closing |= CLOSES_READING;
        flow_literal(&flattener->flow, SLICE("("), &frame->run);
        break;
    default: break;
    }
    return true;
}

/* Buttons, and inline boxes with room at their sides, look like words of their own. */
static ALWAYS_INLINE bool is_spaced_box(uint32_t tag, struct style style)
{
    const uint64_t sides =
        MASK(MARGIN_LEFT) | MASK(MARGIN_RIGHT) | MASK(PADDING_LEFT) | MASK(PADDING_RIGHT);
    return tag == TAG_BUTTON ||
           (style.fields & sides &&
            (style_get(style, DISPLAY) != DISPLAY_INLINE || tag == TAG_LI || tag == TAG_A));
}

static ALWAYS_INLINE void note_link_target(struct flattener *flattener, enum attribute_name name)
{
    *ARRAY_PUSH(flattener->document->heap, flattener->links.targets) =
        (struct link_target){flattener->element.attributes[name], flow_length(&flattener->flow)};
}

static ALWAYS_INLINE void open_element_box(struct flattener *flattener, struct frame *frame)
{
    const struct element *element = &flattener->element;
    struct style style = frame->computed.style;
    if (UNLIKELY(element->present & (HAS(ID) | HAS(NAME)))) {
        if (element->present & HAS(ID))
            note_link_target(flattener, ATTR_ID);
        if (element->present & HAS(NAME) && element->tag == TAG_A)
            note_link_target(flattener, ATTR_NAME);
    }
    if (UNLIKELY(flattener->word.depth) && flattener->word.parent == frame[-1].element &&
        (!style_get(style, WORD_LEVEL) || element->tag != TAG_P ||
         style_get(style, DISPLAY) != DISPLAY_BLOCK))
        close_word_lists(flattener, 0);
    if (style_get(style, DISPLAY) >= DISPLAY_INLINE_TABLE) {
        open_box(flattener, frame);
    } else if (UNLIKELY(is_spaced_box(element->tag, style))) {
        flow_soft_space(&flattener->flow);
        frame->closing |= CLOSES_SPACED_BOX;
    }
    frame->start = flow_length(&flattener->flow);
}

/* Fills in the frame. Returns the first child to visit, or 0. */
static ALWAYS_INLINE uint32_t open_element(struct flattener *flattener, struct frame *frame,
                                           uint32_t index, const struct value *value)
{
    struct cascade *cascade = &flattener->cascade;
    struct style *style = &frame->computed.style;
    enum behaviour behaviour = behaviour_of(value->tag);
    frame->element = index;
    frame->closing = 0;

    if (behaviour == IS_ROOT && !value->attributes && !cascade->has_rules) {
        /* It has nothing to add, and in a snippet it is a good part of the work. */
        frame->computed = frame[-1].computed;
        frame->run = frame[-1].run;
        style->fields = (style->fields & INHERITED) | BITS(DISPLAY, DISPLAY_BLOCK);
        return value->first_child;
    }
    load_element(&flattener->element, index, value);
    compute_style(cascade, &flattener->element, &frame[-1].computed, &frame->computed);
    if (behaviour == IS_ROOT) {
        /* No script will come to reveal a page that hides itself. */
        style->fields = (style->fields & (INHERITED | MASK(DECORATION)) & ~MASK(INVISIBLE)) |
                        BITS(DISPLAY, DISPLAY_BLOCK);
        frame->computed.blockifies_children = false;
    } else if (is_hidden(*style)) {
        return 0;
    }
    derive_run_style(&frame->run, &frame[-1].run, *style);
    if (UNLIKELY(cascade->labels))
        frame->run.labels |= cascade->labels;
    if (behaviour == IS_BREAK) {
        if (UNLIKELY(flattener->word.depth) && flattener->word.parent == frame[-1].element)
            close_word_lists(flattener, 0);
        flow_line_break(&flattener->flow, &frame[-1].run);
        return 0;
    }
    open_element_box(flattener, frame);
    if (UNLIKELY(style_get(*style, WORD_LEVEL) == WORD_MARKER)) {
        add_word_marker(flattener, frame);
        return 0;
    }
    if (behaviour != ORDINARY && !act_on_behaviour(flattener, frame, behaviour))
        return 0;
    if (UNLIKELY(cascade->has_texts || cascade->pseudo_elements > 1 || behaviour == IS_QUOTE))
        open_generated_content(flattener, frame);
    return value->first_child;
}

static ALWAYS_INLINE void close_element(struct flattener *flattener, const struct frame *frame)
{
    if (UNLIKELY(frame->closing & (CLOSES_WITH_CONTENT | CLOSES_QUOTE | CLOSES_READING))) {
        if (frame->closing & (CLOSES_WITH_CONTENT | CLOSES_QUOTE))
            close_generated_content(flattener, frame);
        if (frame->closing & CLOSES_READING)
            flow_literal(&flattener->flow, SLICE(")"), &frame->run);
    }
    if (frame->closing & CLOSES_LINK)
        close_link(flattener, frame);
    if (UNLIKELY(flattener->word.depth) && flattener->word.parent == frame->element)
        close_word_lists(flattener, 0);
    if (frame->closing & CLOSES_BOX)
        close_box(flattener, frame);
    else if (UNLIKELY(frame->closing & CLOSES_SPACED_BOX))
        flow_soft_space(&flattener->flow);
}

static NEVER_INLINE void walk_values(struct flattener *flattener)
{
    const struct value *values = flattener->document->values.items;
    struct frame *frame = flattener->frames.items;
    for (uint32_t index = values[0].first_child;;) {
        const struct value *value = &values[index];
        if (value->tag == VALUE_TEXT) {
            add_text(flattener, frame, value);
            index = value->next;
        } else if (!index) {
            if (!frame->element)
                return;
            index = frame->next;
            if (frame->closing | flattener->word.depth)
                close_element(flattener, frame);
            flattener->frames.count--;
            frame--;
        } else if (LIKELY(is_element_tag(value->tag) && behaviour_of(value->tag) != IS_SKIPPED)) {
            frame = ARRAY_PUSH(flattener->document->heap, flattener->frames);
            frame->next = value->next;
            index = open_element(flattener, frame, index, value);
        } else {
            index = value->next;
        }
    }
}

NEVER_INLINE void flatten(struct flattener *flattener, struct document *document,
                          text_builder *text, const struct flatten_options *options)
{
    flattener->document = flattener->element.document = document;
    flattener->frames.count = flattener->lists.count = flattener->counters.count =
        flattener->afters.count = 0;
    flattener->word.depth = flattener->quote_depth = 0;
    *ARRAY_PUSH(document->heap, flattener->frames) = (struct frame){0};
    *ARRAY_PUSH(document->heap, flattener->lists) = (struct list_numbering){1, 1};
    flow_start(&flattener->flow, text, &document->strings);
    cascade_start(&flattener->cascade, document, options->ignores_document_css);
    start_links(flattener, options->base_url);

    walk_values(flattener);

    flow_finish(&flattener->flow);
    if (flattener->links.has_local_links)
        find_anchors(flattener);
    if (document->title)
        text->title = text_keep(
            text, tidy_line(&document->strings,
                            exact_text(document, text_content(document, document->title))));
}
