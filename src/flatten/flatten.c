/* The walk. */
#include "flatten/flatten.h"

#include "flatten/controls.h"
#include "flatten/formula.h"
#include "flatten/letter_case.h"
#include "flatten/media.h"
#include "flatten/run_style.h"
#include "flatten/sizes.h"
#include "flatten/spacing.h"
#include "flatten/visibility.h"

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
    IS_BUTTON,
    IS_SLOT,
    IS_ROOT,
    IS_SKIPPED
};

static enum behaviour behaviour_of(uint32_t tag)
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
        [TAG_WBR] = IS_REPLACED,     [TAG_BUTTON] = IS_BUTTON,
        [TAG_SLOT] = IS_SLOT,        [VALUE_COMMENT] = IS_SKIPPED,
        [VALUE_DOCTYPE] = IS_SKIPPED};
    if (LIKELY(tag < TAG_COUNT))
        return (enum behaviour)behaviours[tag];
    return tag == (IN_SVG | TAG_SVG) || tag == (IN_MATHML | TAG_MATH) ? IS_REPLACED : ORDINARY;
}

static NEVER_INLINE void add_unusual_text(struct walk *walk, const struct frame *frame, slice text)
{
    const struct style *style = &frame->computed.style;
    if (is_readable(style) && style->family != FAMILY_WINGDINGS)
        flow_text(&walk->flow,
                  style->letter_case ? in_letter_case(&walk->flow, text, style->letter_case) : text,
                  &frame->run, style->white_space);
    else if (!skip_space(text).length)
        flow_space(&walk->flow, &frame->run);
    else if (is_readable(style))
        add_symbols(walk, text, &frame->run);
}

static void add_text(struct walk *walk, const struct frame *frame, const struct value *value)
{
    const struct style *style = &frame->computed.style;
    if (is_blank_text(value) && walk->flow.position == AT_LINE_START && !style->white_space)
        return;
    if (LIKELY(is_readable(style) && !(style->white_space | style->letter_case) &&
               style->family != FAMILY_WINGDINGS))
        flow_text(&walk->flow, value_text(value), &frame->run, SPACE_COLLAPSE);
    else if (!tag_is(value_at(walk->document, frame->element)->tag, FOSTERS))
        add_unusual_text(walk, frame, value_text(value));
}

static void add_stand_in(struct flattener *flattener, const struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    htmlruns_style style = as_generated(frame->run);
    switch (walk->element.tag) {
    case TAG_IMG:
        add_image(&flattener->images, &flattener->links, walk, frame,
                  replacing_content(&flattener->content, frame));
        break;
    case IN_SVG | TAG_SVG: add_drawing(&flattener->links, walk, frame); break;
    case IN_MATHML | TAG_MATH: add_formula(walk, &style); break;
    case TAG_VIDEO:
    case TAG_AUDIO:
    case TAG_IFRAME:
    case TAG_FRAME:
    case TAG_EMBED: add_media(&flattener->links, walk, style); break;
    case TAG_WBR:
        if (walk->flow.position == AFTER_TEXT)
            flow_literal(&walk->flow, SLICE("\u200b"), &style);
        break;
    default: add_control(walk, &style);
    }
}

/* Returns the first child to visit, or 0. */
static NEVER_INLINE uint32_t open_special_element(struct flattener *flattener, struct frame *frame,
                                                  enum behaviour behaviour)
{
    struct walk *walk = &flattener->walk;
    switch (behaviour) {
    case IS_REPLACED:
        if (!frame->computed.style.is_invisible)
            add_stand_in(flattener, frame);
        return 0;
    case IS_BUTTON: frame->closing |= CLOSES_BUTTON; break;
    case IS_MARK: frame->run.flags |= HTMLRUNS_MARK; break;
    case IS_FALLBACK: frame->run.flags |= HTMLRUNS_GENERATED; break;
    case IS_QUOTE: frame->closing |= CLOSES_QUOTE; break;
    case IS_READING:
        frame->run.flags |= HTMLRUNS_GENERATED;
        frame->closing |= CLOSES_READING;
        flow_literal(&walk->flow, SLICE("("), &frame->run);
        break;
    default: break;
    }
    if (has_generated_content(&flattener->cascade) || behaviour == IS_QUOTE)
        open_generated_content(&flattener->content, frame);
    uint32_t assigned =
        behaviour == IS_SLOT ? fill_slot(&flattener->shadows, walk->document, frame->element) : 0;
    frame->closing |= assigned ? CLOSES_FILLED_SLOT : 0;
    return assigned ? assigned : value_at(walk->document, frame->element)->first_child;
}

/* Whether room at one side of an inline element parts words. Padding in paint is part of a chip,
 * as on inline code, and kept white space is exact. */
static NEVER_INLINE bool side_parts_words(uint32_t tag, const struct style *style,
                                          css_length margin, css_length padding)
{
    bool is_box = style->display != DISPLAY_INLINE || tag == TAG_LI || tag == TAG_A;
    return tag == TAG_BUTTON ||
           (is_box ? has_room_at_a_side(style)
                   : style->white_space != SPACE_KEEP &&
                         (makes_space(margin) || (makes_space(padding) && !style->background)));
}

static ALWAYS_INLINE void open_element_box(struct flattener *flattener, struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    const struct style *style = &frame->computed.style;
    if (makes_box(style)) {
        /* A ::marker with content of its own is added with the other generated content. */
        if (UNLIKELY(has_pseudo_elements(&flattener->cascade)) &&
            style->display == DISPLAY_LIST_ITEM && has_marker_content(&flattener->cascade))
            frame->closing |= HAS_OWN_MARKER;
        const htmlruns_block *block = open_box(&flattener->boxes, walk, frame);
        if (block)
            describe_by_habit(&flattener->producers, walk, frame, block);
    } else if (UNLIKELY(walk->element.tag == TAG_BUTTON || has_sides(style))) {
        if (side_parts_words(walk->element.tag, style, style->margin_left, style->padding_left))
            flow_soft_space(&walk->flow);
        if (side_parts_words(walk->element.tag, style, style->margin_right, style->padding_right))
            frame->closing |= CLOSES_SPACED_BOX;
    }
}

/* No script will come to reveal a page that hides itself, and its box is the whole screen. */
static NEVER_INLINE void make_root(struct flattener *flattener, struct computed *computed)
{
    note_root_style(&flattener->cascade, flattener->walk.element.tag, &computed->style);
    struct style own = {.display = DISPLAY_BLOCK, .decoration = computed->style.decoration};
    inherit_style(&computed->style, &computed->style, &initial_style, &own);
    computed->style.is_invisible = computed->blockifies_children = false;
}

static NEVER_INLINE bool stays_hidden(struct flattener *flattener, struct frame *frame)
{
    struct style *style = &frame->computed.style;
    if (!is_hidden(style) && style->is_invisible <= frame[-1].computed.style.is_invisible)
        return false;
    if (flattener->walk.element.tag == TAG_SCRIPT && is_hidden(style))
        add_script_by_habit(&flattener->producers, &flattener->walk, frame);
    if (is_hidden_by_user(&flattener->cascade))
        return is_hidden(style);
    if (style->display != DISPLAY_NONE && is_out_of_sight(style))
        flattener->links.spoken = frame->element;
    reveal_if_prose(&flattener->revealer, &flattener->walk, style);
    return is_hidden(style);
}

/* For labels, a selection and the reader view. */
static NEVER_INLINE void note_element(struct flattener *flattener, struct frame *frame)
{
    uint32_t labels = (uint32_t)flattener->cascade.labels;
    bool is_selected = flattener->cascade.labels >> SELECTION_LABEL & 1;
    if (labels) {
        frame->run.labels |= labels;
        frame->closing |= CLOSES_LABELLED;
        open_labelled(&flattener->elements, &flattener->walk, labels);
    }
    if (is_selected || flattener->walk.settings->is_reader) {
        frame->closing |= CLOSES_OUTLINED;
        open_outline_entry(&flattener->outline, &flattener->walk, frame, is_selected);
    }
}

/* Computes the element's styles. Returns false where it is hidden with all that is in it. */
static ALWAYS_INLINE bool style_element(struct flattener *flattener, struct frame *frame,
                                        bool is_root)
{
    struct cascade *cascade = &flattener->cascade;
    struct style *style = &frame->computed.style;
    compute_style(cascade, &flattener->walk.element, &frame[-1].computed, &frame->computed);
    if (UNLIKELY(is_root)) {
        make_root(flattener, &frame->computed);
    } else if (UNLIKELY(may_be_hidden(style)) && stays_hidden(flattener, frame)) {
        return false;
    }
    derive_run_style(&frame->run, &frame[-1].run, style);
    flattener->font_sizes |= style->font_size;
    if (UNLIKELY(cascade->labels | flattener->walk.settings->is_reader))
        note_element(flattener, frame);
    return true;
}

/* Fills in the frame. Returns the first child to visit, or 0. */
static ALWAYS_INLINE uint32_t open_element(struct flattener *flattener, struct frame *frame,
                                           uint32_t index, const struct value *value,
                                           enum behaviour behaviour)
{
    struct walk *walk = &flattener->walk;
    const struct cascade *cascade = &flattener->cascade;
    frame->element = index;
    frame->closing = 0;
    if (SHORTCUTS && behaviour == IS_ROOT && !value->attributes && !has_rules(cascade)) {
        /* It has nothing to add, and in a snippet it is a good part of the work. */
        frame->computed = frame[-1].computed;
        frame->run = frame[-1].run;
        note_root_style(&flattener->cascade, value->tag, &frame->computed.style);
        return value->first_child;
    }
    load_element(&walk->element, index, value);
    if (!style_element(flattener, frame, behaviour == IS_ROOT))
        return 0;
    if (UNLIKELY(walk->element.present & (HAS(ID) | HAS(NAME))))
        note_link_targets(&flattener->anchors, walk);
    if (UNLIKELY(glance_by_habit(&flattener->producers, walk, frame))) {
        if (!open_by_habit(&flattener->producers, walk, frame))
            return 0;
        behaviour = behaviour_of(walk->element.tag);
    }
    if (behaviour == IS_BREAK) {
        flow_line_break(&walk->flow, &frame[-1].run);
        return 0;
    }
    open_element_box(flattener, frame);
    frame->start = flow_length(&walk->flow);
    if (behaviour == IS_LINK) {
        if (walk->element.present & HAS(HREF))
            open_link(&flattener->links, walk, frame);
    } else if (behaviour != ORDINARY) {
        return open_special_element(flattener, frame, behaviour);
    }
    if (UNLIKELY(has_generated_content(cascade)))
        open_generated_content(&flattener->content, frame);
    return value->first_child;
}

static NEVER_INLINE void add_closing_text(struct flattener *flattener, const struct frame *frame)
{
    if (frame->closing & (CLOSES_WITH_CONTENT | CLOSES_QUOTE))
        close_generated_content(&flattener->content, frame);
    if (frame->closing & CLOSES_READING)
        flow_literal(&flattener->walk.flow, SLICE(")"), &frame->run);
}

/* For what depends on all of the element's text. */
static NEVER_INLINE void close_content(struct flattener *flattener, const struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    if (frame->closing & CLOSES_BUTTON)
        close_button(&flattener->links, walk, frame);
    if (frame->closing & CLOSES_LABELLED)
        close_labelled(&flattener->elements, walk);
    if (frame->closing & CLOSES_OUTLINED)
        close_outline_entry(&flattener->outline, walk);
}

static ALWAYS_INLINE void close_element(struct flattener *flattener, const struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    if (UNLIKELY(frame->closing & (CLOSES_WITH_CONTENT | CLOSES_QUOTE | CLOSES_READING)))
        add_closing_text(flattener, frame);
    if (frame->closing & CLOSES_LINK)
        close_link(&flattener->links, walk, frame);
    if (UNLIKELY(frame->closing & (CLOSES_BUTTON | CLOSES_LABELLED | CLOSES_OUTLINED)))
        close_content(flattener, frame);
    if (frame->closing & CLOSES_BOX)
        close_box(&flattener->boxes, walk, frame);
    else if (UNLIKELY(frame->closing & CLOSES_SPACED_BOX))
        flow_soft_space(&walk->flow);
    if (UNLIKELY(frame->closing & CLOSES_HABIT))
        close_by_habit(&flattener->producers, walk, frame);
}

static NEVER_INLINE void walk_values(struct flattener *flattener)
{
    struct walk *walk = &flattener->walk;
    const struct value *values = walk->document->values.items;
    struct frame *frame = walk->frames.items;
    for (uint32_t index = values[0].first_child;;) {
        if (UNLIKELY(frame->closing & CLOSES_FILLED_SLOT))
            index = next_assigned(walk->document, frame->element, index);
        const struct value *value = &values[index];
        enum behaviour behaviour;
        if (value->tag == VALUE_TEXT) {
            add_text(walk, frame, value);
            index = value->next;
        } else if (!index) {
            if (!frame->element)
                return;
            index = frame->next;
            if (frame->closing)
                close_element(flattener, frame);
            walk->frames.count--;
            frame--;
        } else if ((behaviour = behaviour_of(value->tag)) != IS_SKIPPED) {
            frame = ARRAY_PUSH(walk->document->heap, walk->frames);
            frame->next = value->next;
            index = open_element(flattener, frame, index, value, behaviour);
        } else {
            bool is_shadow =
                is_shadow_root(walk->document, index) && !(frame->closing & CLOSES_FILLED_SLOT);
            index = is_shadow ? value->first_child : value->next;
        }
    }
}

void flatten(struct flattener *flattener, struct document *document, text_builder *text,
             const struct settings *settings)
{
    struct walk *walk = &flattener->walk;
    walk->document = walk->element.document = document;
    walk->settings = settings;
    walk->frames.count = flattener->anchors.targets.count = flattener->shadows.is_slotted.count =
        flattener->elements.open.count = 0;
    flattener->font_sizes = FONT_MEDIUM;
    flattener->images = (struct images){0};
    text->omits_images = settings->images == HTMLRUNS_IMAGES_NONE;
    start_outline(&flattener->outline);
    *ARRAY_PUSH(document->heap, walk->frames) =
        (struct frame){.computed.style.display = DISPLAY_BLOCK};
    flow_start(&walk->flow, text, &document->strings);
    cascade_start(&flattener->cascade, document, settings->ignores_document_css);
    revealer_start(&flattener->revealer);
    start_boxes(&flattener->boxes, document->heap);
    start_links(&flattener->links, document, settings->base_url);
    start_content(&flattener->content, walk, &flattener->cascade, &flattener->boxes.lists);
    start_producers(&flattener->producers, &flattener->boxes.lists);

    walk_values(flattener);

    flow_finish(&walk->flow);
    finish_boxes(&flattener->boxes, walk);
    if (flattener->font_sizes)
        relate_sizes_to_body(text);
    for (size_t i = 0; i < text->image_details.count; i++)
        flow_settle_range(text, &text->image_details.items[i].start,
                          &text->image_details.items[i].end);
    for (size_t i = 0; i < text->elements.count; i++)
        flow_settle_range(text, &text->elements.items[i].start, &text->elements.items[i].end);
    if (flattener->links.has_local_links)
        find_anchors(&flattener->anchors, document, text);
    find_mail_parts(&flattener->producers.mail, walk);
    if (document->title)
        text->title = text_keep(
            text, tidy_line(&document->strings,
                            exact_text(document, text_content(document, document->title))));
}
