/* Hands each element to the producer whose markup it may be. Most pass on a few quick tests. */
#include "flatten/producers/producers.h"

#include "flatten/controls.h"
#include "flatten/producers/code_lines.h"
#include "flatten/producers/confluence.h"
#include "flatten/producers/editor_items.h"
#include "flatten/producers/editor_paragraphs.h"
#include "flatten/producers/evernote.h"
#include "flatten/producers/highlighters.h"
#include "flatten/producers/wingdings.h"
#include "flatten/producers/word.h"
#include "flatten/run_style.h"

void start_producers(struct producers *producers, struct lists *lists)
{
    producers->watches = producers->line_element = producers->math.last = 0;
    producers->task = HTMLRUNS_TASK_NONE;
    producers->language.length = producers->flat.detours.count = 0;
    producers->last_lines = -1;
    producers->flat.lists = lists;
    start_mail(&producers->mail);
}

static void watch_code_line(struct producers *producers, struct frame *frame, size_t block)
{
    producers->line_element = frame->element;
    producers->line_block = (uint32_t)block;
    frame->closing |= CLOSES_HABIT;
}

static void open_item_by_habit(struct producers *producers, struct walk *walk, struct frame *frame)
{
    struct editor_item item = open_editor_item(&producers->flat, walk, frame);
    producers->task = item.task;
    producers->drawn_marker = item.drawn_marker;
    producers->watches |= item.drawn_marker ? WATCHES_MARKER : 0;
}

static void open_heading_by_habit(struct walk *walk, struct frame *frame)
{
    unsigned level = heading_level_by_habit(walk, frame);
    if (level)
        treat_as(walk, frame, TAG_H1 + level - 1);
}

/* As VS Code copies it. Prose in a monospace font is allowed to wrap. */
static bool looks_like_pre(const struct style *style)
{
    return style->family == FAMILY_MONOSPACE && style->white_space == SPACE_KEEP &&
           style->is_unwrapped == UNWRAPPED_AS_PRE && style->display == DISPLAY_BLOCK;
}

static void open_division_by_habit(struct producers *producers, struct walk *walk,
                                   struct frame *frame)
{
    struct document *document = walk->document;
    const struct element *element = &walk->element;
    if (is_evernote_code(element) ||
        SLICE_STARTS(raw_attribute_of(element, ATTR_CLASS), "ql-code-block-container")) {
        treat_as(walk, frame, TAG_PRE);
        producers->language = evernote_language(element);
    } else if (looks_like_pre(&frame->computed.style)) {
        treat_as(walk, frame, TAG_PRE);
        if (!frame->computed.style.margin_top)
            watch_code_line(producers, frame, 0);
    } else if (producers->watches & WATCHES_EVERNOTE && !frame->computed.is_in_list &&
               evernote_box_at(document, first_element_in(document, frame->element)) &&
               may_be_flat_item(frame)) {
        open_flat_item(&producers->flat, walk, frame, (struct flat_item){0}, true);
    } else {
        open_heading_by_habit(walk, frame);
    }
}

/* For a tag that HTML does not have. */
static bool open_own_element(struct producers *producers, struct walk *walk, struct frame *frame)
{
    slice name = tag_name(walk->document, walk->element.tag);
    htmlruns_task box = evernote_box_at(walk->document, frame->element);
    if (box) {
        htmlruns_style style = as_generated(frame->run);
        add_checkbox(&walk->flow, box, &style);
    } else if (SLICE_IS(name, "en-note")) {
        producers->watches |= WATCHES_EVERNOTE;
    } else if (SLICE_IS(name, "emoji") || SLICE_IS(name, "customemoji")) { /* Teams */
        if (!value_at(walk->document, frame->element)->first_child)
            add_emoji(walk, frame, attribute_of(&walk->element, ATTR_ALT));
    } else if (SLICE_STARTS(name, "ac:") || SLICE_STARTS(name, "ri:")) {
        struct confluence_facts facts = {0};
        bool enters = open_confluence_element(walk, frame, &facts);
        producers->task = facts.task;
        producers->language = facts.language;
        if (walk->element.tag == TAG_UL)
            open_list_in_list(&producers->flat, walk, frame);
        return enters;
    }
    return true;
}

static bool open_by_tag(struct producers *producers, struct walk *walk, struct frame *frame)
{
    switch (walk->element.tag) {
    case TAG_LI: open_item_by_habit(producers, walk, frame); break;
    case TAG_UL:
    case TAG_OL: open_editor_list(&producers->flat, walk, frame); break;
    case TAG_DIV: open_division_by_habit(producers, walk, frame); break;
    case TAG_P: open_heading_by_habit(walk, frame); break;
    case TAG_CODE:
        if (looks_like_pre(&frame->computed.style))
            treat_as(walk, frame, TAG_PRE);
        break;
    case TAG_SPAN:
        if (tag_at(walk->document, frame[-1].element) == TAG_P &&
            judge_paragraph_by_span(walk, frame))
            watch_code_line(producers, frame - 1, (size_t)walk->flow.open_block);
        break;
    case TAG_TABLE:
        if (is_code_table(walk->document, frame->element, false))
            treat_as(walk, frame, TAG_PRE);
        break;
    case TAG_TIME: add_confluence_date(walk, frame); break;
    case IN_MATHML | TAG_MATH: return !repeats_formula(&producers->math, walk);
    default: return walk->element.tag < TAG_COUNT || open_own_element(producers, walk, frame);
    }
    return true;
}

NEVER_INLINE bool open_by_habit(struct producers *producers, struct walk *walk, struct frame *frame)
{
    unsigned word_level = frame->computed.style.word_level;
    note_mail_clue(&producers->mail, walk, frame);
    if (producers->watches & WATCHES_MARKER) {
        producers->watches &= ~(unsigned)WATCHES_MARKER;
        if (frame->element == producers->drawn_marker)
            return false;
    }
    if ((walk->element.present & HAS(ARIA_HIDDEN) &&
         add_drawn_formula(&producers->math, walk, frame)) ||
        (tag_at(walk->document, frame->next) == TAG_SCRIPT &&
         add_mathjax_frame(&producers->math, walk, frame)))
        return false;
    if (word_level == WORD_MARKER) {
        add_word_marker(walk, frame);
        return false;
    }
    if (producers->watches & WATCHES_CODE)
        return restyle_in_code(walk, frame, &walk->flow.text->blocks.items[producers->code_block]);
    if (!word_level)
        return open_by_tag(producers, walk, frame);
    open_word_item(&producers->flat, walk, frame);
    return true;
}

/* By tag, the attributes without which no producer has a use for an element. */
#define EVEN_BARE (1ULL << 63)
#define NAMED (HAS(CLASS) | HAS(ID) | HAS(STYLE) | HAS(ARIA_HIDDEN))
static const uint64_t telling_attributes[TAG_COUNT] = {
    [TAG_UNKNOWN] = UINT64_MAX,
    [TAG_LI] = EVEN_BARE,
    [TAG_UL] = EVEN_BARE,
    [TAG_OL] = EVEN_BARE,
    [TAG_TABLE] = EVEN_BARE,
    [TAG_DIV] = NAMED | HAS(ROLE) | HAS(UNKNOWN),
    [TAG_SPAN] = NAMED,
    [TAG_CODE] = NAMED,
    [TAG_P] = HAS(ROLE) | HAS(CLASS),
    [TAG_A] = HAS(NAME) | HAS(ARIA_HIDDEN),
    [TAG_BLOCKQUOTE] = NAMED | HAS(TYPE),
    [TAG_HR] = NAMED | HAS(UNKNOWN),
    [TAG_PRE] = NAMED,
    [TAG_BODY] = NAMED,
    [TAG_TIME] = HAS(UNKNOWN),
    [TAG_IMG] = HAS(ARIA_HIDDEN),
    [TAG_NOBR] = HAS(ARIA_HIDDEN),
};
_Static_assert(ATTR_COUNT <= 63, "the last bit is for no attribute");

/* For an element with a telling attribute. The tests for the commonest tags have few branches. */
static ALWAYS_INLINE bool is_suspect(const struct walk *walk, const struct frame *frame)
{
    const struct element *element = &walk->element;
    const struct style *style = &frame->computed.style;
    bool precedes_script = tag_at(walk->document, frame->next) == TAG_SCRIPT;
    if (element->tag == TAG_DIV)
        return precedes_script | !!(element->present & (HAS(ROLE) | HAS(ARIA_HIDDEN))) |
               !!style->family | may_hold_mail_clue(element, style) | has_quill_class(element);
    if (element->tag == TAG_SPAN)
        return precedes_script | (element->present & (HAS(ID) | HAS(ARIA_HIDDEN))) |
               style->white_space | style->family;
    if (element->present & HAS(ARIA_HIDDEN))
        return true;
    switch (element->tag) {
    case TAG_CODE: return style->white_space;
    case TAG_LI: return may_be_editor_item(element, frame);
    case TAG_UL:
    case TAG_OL: return may_be_editor_list(walk);
    case TAG_TABLE: /* mail has many, and arranges them with these */
        return !(element->present & (HAS(ALIGN) | HAS(BGCOLOR) | HAS(ROLE) | HAS(WIDTH)));
    default: return true;
    }
}

ALWAYS_INLINE bool glance_by_habit(const struct producers *producers, const struct walk *walk,
                                   const struct frame *frame)
{
    const struct element *element = &walk->element;
    return producers->watches | frame->computed.style.word_level ||
           ((element->present | EVEN_BARE) & telling_attributes[element->row] &&
            is_suspect(walk, frame));
}

void add_script_by_habit(struct producers *producers, struct walk *walk, const struct frame *frame)
{
    add_tex_script(&producers->math, walk, frame);
}

static NEVER_INLINE void describe_pre(struct producers *producers, struct walk *walk,
                                      struct frame *frame)
{
    htmlruns_block *pre = flow_block(&walk->flow);
    set_code_language(walk, pre, producers->language);
    set_code_language(walk, pre, code_language_at(walk->document, frame->element, true));
    producers->language.length = 0;
    if (producers->watches & WATCHES_CODE)
        return;
    producers->watches |= WATCHES_CODE;
    if (frame->computed.blockifies_children && frame->computed.style.display & DISPLAY_BREAKS)
        flatten_container(&frame->computed);
    producers->code_element = frame->element;
    producers->code_block = (uint32_t)walk->flow.open_block;
    if (producers->line_element == frame->element)
        producers->line_block = producers->code_block;
    frame->closing |= CLOSES_HABIT;
}

ALWAYS_INLINE void describe_by_habit(struct producers *producers, struct walk *walk,
                                     struct frame *frame, const htmlruns_block *block)
{
    if (UNLIKELY(block->kind == HTMLRUNS_PRE)) {
        describe_pre(producers, walk, frame);
    } else if (UNLIKELY(producers->task)) {
        mark_task(&walk->flow, producers->task, frame->run.labels);
        producers->task = HTMLRUNS_TASK_NONE;
    }
}

void close_by_habit(struct producers *producers, struct walk *walk, const struct frame *frame)
{
    close_mail_clue(&producers->mail, walk, frame);
    close_flat_element(&producers->flat, walk, frame);
    if (frame->element == producers->code_element)
        producers->watches &= ~(unsigned)WATCHES_CODE;
    if (frame->element == producers->line_element) {
        make_code_line(&walk->flow, producers->line_block);
        producers->last_lines =
            join_code_line(&walk->flow, producers->last_lines, producers->line_block);
    }
}

void add_symbols(struct walk *walk, slice text, const htmlruns_style *style)
{
    htmlruns_style generated = as_generated(*style);
    flow_text(&walk->flow, from_wingdings(&walk->document->strings, text), &generated,
              SPACE_COLLAPSE);
}
