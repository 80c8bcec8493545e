/* The walk. */
#include "flatten/flatten.h"

#include "flatten/controls.h"
#include "flatten/formula.h"
#include "flatten/images.h"
#include "flatten/media.h"
#include "flatten/run_style.h"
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
        [TAG_WBR] = IS_REPLACED};
    if (LIKELY(tag < TAG_COUNT))
        return (enum behaviour)behaviours[tag];
    return tag == (IN_SVG | TAG_SVG) || tag == (IN_MATHML | TAG_MATH) ? IS_REPLACED : ORDINARY;
}

static void add_unusual_text(struct walk *walk, const struct frame *frame, slice text)
{
    const struct style *style = &frame->computed.style;
    if (is_readable(style) && style->family != FAMILY_WINGDINGS)
        flow_text(&walk->flow, text, &frame->run, style->white_space);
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
    if (is_readable(style) && !style->white_space && style->family != FAMILY_WINGDINGS)
        flow_text(&walk->flow, value_text(value), &frame->run, SPACE_COLLAPSE);
    else if (!tag_is(value_at(walk->document, frame->element)->tag, FOSTERS))
        add_unusual_text(walk, frame, value_text(value));
}

static NEVER_INLINE void add_stand_in(struct flattener *flattener, const struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    htmlruns_style style = as_generated(frame->run);
    switch (walk->element.tag) {
    case TAG_IMG: add_image(&flattener->links, walk, frame); break;
    case IN_SVG | TAG_SVG: add_drawing(&flattener->links, walk, &style); break;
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

/* Returns whether to go on into its children. */
static bool act_on_behaviour(struct flattener *flattener, struct frame *frame,
                             enum behaviour behaviour)
{
    struct walk *walk = &flattener->walk;
    switch (behaviour) {
    case IS_LINK:
        if (walk->element.present & HAS(HREF))
            open_link(&flattener->links, walk, frame);
        break;
    case IS_REPLACED:
        if (!frame->computed.style.is_invisible)
            add_stand_in(flattener, frame);
        return false;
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
    return true;
}

/* Buttons, and inline boxes with room at their sides, look like words of their own. */
static bool is_spaced_box(uint32_t tag, const struct style *style)
{
    return tag == TAG_BUTTON ||
           ((style->display != DISPLAY_INLINE || tag == TAG_LI || tag == TAG_A) &&
            has_room_at_a_side(style));
}

static void open_element_box(struct flattener *flattener, struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    if (makes_box(&frame->computed.style)) {
        open_box(&flattener->boxes, walk, frame);
        if (frame->closing & CLOSES_BLOCK)
            describe_by_habit(walk, frame);
    } else if (is_spaced_box(walk->element.tag, &frame->computed.style)) {
        flow_soft_space(&walk->flow);
        frame->closing |= CLOSES_SPACED_BOX;
    }
}

/* No script will come to reveal a page that hides itself, and its box is the whole screen. */
static void make_root(struct computed *computed)
{
    struct style own = {.display = DISPLAY_BLOCK, .decoration = computed->style.decoration};
    inherit_style(&computed->style, &computed->style, &initial_style, &own);
    computed->style.is_invisible = computed->blockifies_children = false;
}

/* Computes the element's styles. Returns false where it is hidden with all that is in it. */
static bool style_element(struct flattener *flattener, struct frame *frame, bool is_root)
{
    struct cascade *cascade = &flattener->cascade;
    struct style *style = &frame->computed.style;
    compute_style(cascade, &flattener->walk.element, &frame[-1].computed, &frame->computed);
    if (is_root) {
        make_root(&frame->computed);
    } else if (UNLIKELY(is_hidden(style) ||
                        style->is_invisible > frame[-1].computed.style.is_invisible)) {
        if (!is_hidden_by_user(cascade))
            reveal_if_prose(&flattener->revealer, &flattener->walk, style);
        if (is_hidden(style))
            return false;
    }
    derive_run_style(&frame->run, &frame[-1].run, style);
    if (UNLIKELY(cascade->labels))
        frame->run.labels |= (uint32_t)cascade->labels;
    return true;
}

/* Fills in the frame. Returns the first child to visit, or 0. */
static uint32_t open_element(struct flattener *flattener, struct frame *frame, uint32_t index,
                             const struct value *value)
{
    struct walk *walk = &flattener->walk;
    const struct cascade *cascade = &flattener->cascade;
    enum behaviour behaviour = behaviour_of(value->tag);
    frame->element = index;
    frame->closing = 0;
    if (SHORTCUTS && behaviour == IS_ROOT && !value->attributes && !has_rules(cascade)) {
        /* It has nothing to add, and in a snippet it is a good part of the work. */
        frame->computed = frame[-1].computed;
        frame->run = frame[-1].run;
        return value->first_child;
    }
    load_element(&walk->element, index, value);
    if (!style_element(flattener, frame, behaviour == IS_ROOT))
        return 0;
    if (UNLIKELY(walk->element.present & (HAS(ID) | HAS(NAME))))
        note_link_targets(&flattener->anchors, walk);
    enum habit habit = open_by_habit(&flattener->producers, walk, frame);
    if (habit == HABIT_WHOLE)
        return 0;
    if (behaviour == IS_BREAK) {
        flow_line_break(&walk->flow, &frame[-1].run);
        return 0;
    }
    if (habit == HABIT_NONE)
        open_element_box(flattener, frame);
    frame->start = flow_length(&walk->flow);
    if (behaviour != ORDINARY && !act_on_behaviour(flattener, frame, behaviour))
        return 0;
    if (UNLIKELY(cascade->has_texts || has_pseudo_elements(cascade) || behaviour == IS_QUOTE))
        open_generated_content(&flattener->content, frame);
    return value->first_child;
}

static void close_element(struct flattener *flattener, const struct frame *frame)
{
    struct walk *walk = &flattener->walk;
    if (frame->closing & (CLOSES_WITH_CONTENT | CLOSES_QUOTE))
        close_generated_content(&flattener->content, frame);
    if (frame->closing & CLOSES_READING)
        flow_literal(&walk->flow, SLICE(")"), &frame->run);
    if (frame->closing & CLOSES_LINK)
        close_link(&flattener->links, walk, frame);
    if (frame->closing & CLOSES_HABIT)
        close_by_habit(&flattener->producers, walk, frame);
    if (frame->closing & CLOSES_BOX)
        close_box(&flattener->boxes, walk, frame);
    else if (frame->closing & CLOSES_SPACED_BOX)
        flow_soft_space(&walk->flow);
}

static NEVER_INLINE void walk_values(struct flattener *flattener)
{
    struct walk *walk = &flattener->walk;
    const struct value *values = walk->document->values.items;
    struct frame *frame = walk->frames.items;
    for (uint32_t index = values[0].first_child;;) {
        const struct value *value = &values[index];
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
        } else if (is_element_tag(value->tag) && behaviour_of(value->tag) != IS_SKIPPED) {
            frame = ARRAY_PUSH(walk->document->heap, walk->frames);
            frame->next = value->next;
            index = open_element(flattener, frame, index, value);
        } else {
            index = value->next;
        }
    }
}

void flatten(struct flattener *flattener, struct document *document, text_builder *text,
             const struct flatten_options *options)
{
    struct walk *walk = &flattener->walk;
    walk->document = walk->element.document = document;
    walk->frames.count = flattener->anchors.targets.count = 0;
    *ARRAY_PUSH(document->heap, walk->frames) =
        (struct frame){.computed.style.display = DISPLAY_BLOCK};
    flow_start(&walk->flow, text, &document->strings);
    cascade_start(&flattener->cascade, document, options->ignores_document_css);
    revealer_start(&flattener->revealer);
    start_boxes(&flattener->boxes, document->heap);
    start_links(&flattener->links, document, options->base_url);
    start_content(&flattener->content, walk, &flattener->cascade, &flattener->boxes.lists);
    start_producers(&flattener->producers);

    walk_values(flattener);

    flow_finish(&walk->flow);
    if (flattener->links.has_local_links)
        find_anchors(&flattener->anchors, document, text);
    if (document->title)
        text->title = text_keep(
            text, tidy_line(&document->strings,
                            exact_text(document, text_content(document, document->title))));
}
