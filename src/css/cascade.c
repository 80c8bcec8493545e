/* The cascade. From weakest to strongest: built-in defaults, presentational attributes, the
 * document's rules, style="", those two where !important, the user's rules, and theirs likewise. */
#include "css/cascade.h"

enum { FEW_REMEMBERED_STYLES = 16, MANY_REMEMBERED_STYLES = 256, MANY_ATTRIBUTES = 64 };
enum { COST_APPLIED_MATCH = 8 };

void cascade_start(struct cascade *cascade, struct document *document, bool ignores_document_css)
{
    cascade->document = document;
    cascade->guard = document->heap->guard;
    cascade->body = (struct body_colors){0};
    cascade->style_attribute = ignores_document_css ? 0 : HAS(STYLE);
    cascade->remembered.count = cascade->resolved.count = 0;
    cascade->root_font_size = FONT_MEDIUM;
    static const struct match none;
    cascade->matches = (struct matches){.items = &none};
    declarations_reset(&cascade->declarations, &document->strings, document->quirks);
    variables_reset(&cascade->variables, &cascade->declarations.variables, &document->strings);
    matching_start(&cascade->matching, document, &cascade->declarations, &cascade->user,
                   ignores_document_css);
}

static uint32_t style_attribute_block(struct cascade *cascade, const struct attribute *attribute)
{
    struct document *document = cascade->document;
    slice raw = raw_attribute_value(document, attribute);
    if (!cascade->remembered.count)
        ARRAY_ZERO(document->heap, cascade->remembered,
                   document->attributes.count > MANY_ATTRIBUTES ? (size_t)MANY_REMEMBERED_STYLES
                                                                : FEW_REMEMBERED_STYLES);
    struct remembered_style *known =
        &cascade->remembered.items[sample_hash(raw) & (cascade->remembered.count - 1)];
    if (!SHORTCUTS ||
        !padded_equal(raw, (slice){document->source.items + known->start, known->length})) {
        uint32_t block =
            parse_declarations(&cascade->declarations, attribute_value(document, attribute));
        *known = (struct remembered_style){attribute->value_start, attribute->value_length, block};
    }
    return known->block;
}

/* An element or one of its pseudo-elements, while blocks are applied to it. */
struct subject {
    struct cascade *cascade;
    struct computed *computed;
    const struct style *parent, *built_in;
    enum pseudo_element pseudo;
    uint32_t own_block; /* of its style attribute */
};

typedef void block_action(const struct subject *subject, uint32_t number);

/* Returns the number of its !important half, or 0. */
static ALWAYS_INLINE uint32_t visit_block(const struct subject *subject, uint32_t number,
                                          bool is_important, block_action *act)
{
    uint32_t important = block_of(subject->cascade, number)->important;
    if (!is_important || important)
        act(subject, is_important ? important : number);
    return important;
}

/* Visits one half of the blocks of the matches from `last` - 1 down to `first`, and then of
 * `own_block`. Returns whether any has an !important half. */
static ALWAYS_INLINE bool visit_halves(const struct subject *subject, const struct match *first,
                                       const struct match *last, uint32_t own_block,
                                       bool is_important, block_action *act)
{
    uint32_t important = 0;
    for (; last > first; last--)
        if (last[-1].pseudo == subject->pseudo && last[-1].block)
            important |= visit_block(subject, last[-1].block, is_important, act);
    if (own_block)
        important |= visit_block(subject, own_block, is_important, act);
    return important;
}

/* For the matches of one origin, from index `first` up to `last`. */
static ALWAYS_INLINE void visit_origin(const struct subject *subject, size_t first, size_t last,
                                       uint32_t own_block, block_action *act)
{
    struct cascade *cascade = subject->cascade;
    const struct match *matches = cascade->matches.items;
    if (!visit_halves(subject, matches + first, matches + last, own_block, false, act))
        return;
    matches = important_order(&cascade->matching, &cascade->matches);
    visit_halves(subject, matches + first, matches + last, own_block, true, act);
}

/* Visits the blocks that apply, weakest first. */
static ALWAYS_INLINE void visit_blocks(const struct subject *subject, block_action *act)
{
    const struct matches *matches = &subject->cascade->matches;
    visit_origin(subject, matches->users, matches->count, subject->own_block, act);
    if (UNLIKELY(matches->users))
        visit_origin(subject, 0, matches->users, 0, act);
}

static ALWAYS_INLINE void note_if_defining(const struct subject *subject, uint32_t number)
{
    struct cascade *cascade = subject->cascade;
    if (block_of(cascade, number)->has_variables)
        *ARRAY_PUSH(cascade->document->heap, cascade->defining) = number;
}

static NEVER_INLINE void define_variables(struct subject subject)
{
    struct cascade *cascade = subject.cascade;
    cascade->defining.count = 0;
    visit_blocks(&subject, note_if_defining);
    if (cascade->defining.count)
        subject.computed->scope = enter_scope(&cascade->variables, subject.computed->scope,
                                              cascade->defining.items, cascade->defining.count);
}

static ALWAYS_INLINE void apply_block(const struct subject *subject, uint32_t number)
{
    const struct declarations *block = block_of(subject->cascade, number);
    apply_patch(&subject->computed->style, &block->patch);
    if (UNLIKELY(block->first_late))
        apply_late(subject->cascade, block, subject->computed, subject->parent, subject->built_in);
}

static ALWAYS_INLINE void apply_css(struct cascade *cascade, enum pseudo_element pseudo,
                                    uint32_t own_block, const struct style *parent,
                                    struct computed *computed)
{
    struct style *style = &computed->style, built_in;
    if (cascade->declarations.late.count)
        built_in = *style;
    const struct subject subject = {cascade, computed, parent, &built_in, pseudo, own_block};
    const struct match *matches = cascade->matches.items;
    spend(cascade->guard, (uint64_t)COST_APPLIED_MATCH * cascade->matches.count);
    for (size_t i = 0; UNLIKELY(i < cascade->matches.users); i++)
        if (matches[i].label && matches[i].pseudo == pseudo)
            cascade->labels |= 1ULL << (matches[i].label - 1);
    if (cascade->declarations.variables.list.count)
        define_variables(subject);
    visit_blocks(&subject, apply_block);
    if (UNLIKELY(style->background == CURRENT_COLOR))
        style->background = style->color;
}

static NEVER_INLINE void apply_css_to_element(struct cascade *cascade,
                                              const struct element *element,
                                              const struct computed *parent,
                                              struct computed *computed)
{
    uint32_t block = element->present & cascade->style_attribute
                         ? style_attribute_block(cascade, element->attributes[ATTR_STYLE])
                         : 0;
    cascade->element = element->index;
    apply_css(cascade, PSEUDO_NONE, block, &parent->style, computed);
}

/* Only 0 becomes 0. */
static uint16_t scaled_font_size(uint16_t whole, uint16_t share)
{
    unsigned units = (font_units(whole) * (share & LARGEST_FONT_NUMBER) + FONT_SHARE_WHOLE - 1) /
                     FONT_SHARE_WHOLE;
    return (uint16_t)(FONT_ABSOLUTE | MIN(units, LARGEST_FONT_NUMBER));
}

static void resolve_relative_font(const struct cascade *cascade, struct style *style,
                                  const struct style *parent)
{
    static const uint8_t bolder[] = {7, 4, 4, 4, 7, 7, 9, 9, 9, 9, 9},
                         lighter[] = {1, 1, 1, 1, 1, 1, 4, 4, 7, 7, 4};
    if (style->weight & WEIGHT_RELATIVE)
        style->weight = (style->weight == WEIGHT_BOLDER ? bolder : lighter)[parent->weight];
    if (style->font_size & FONT_RELATIVE)
        style->font_size = scaled_font_size(
            style->font_size >= FONT_OF_ROOT ? cascade->root_font_size : parent->font_size,
            style->font_size);
}

static uint8_t blockified(enum display display)
{
    if (display == DISPLAY_INLINE_FLEX || display == DISPLAY_INLINE_GRID ||
        display == DISPLAY_INLINE_TABLE)
        return DISPLAY_BREAKS | (display & DISPLAY_INNER);
    bool stays = display == DISPLAY_CONTENTS || display == DISPLAY_FLEX ||
                 display == DISPLAY_GRID || display == DISPLAY_LIST_ITEM ||
                 display == DISPLAY_TABLE || display == DISPLAY_NONE;
    return (uint8_t)(stays ? display : DISPLAY_BLOCK);
}

/* For what depends on the parent, or matters to the children. */
static void resolve_style(const struct cascade *cascade, const struct computed *parent,
                          struct computed *computed)
{
    struct style *style = &computed->style;
    resolve_relative_font(cascade, style, &parent->style);
    if (parent->blockifies_children | is_out_of_flow(style))
        style->display = blockified(style->display);
    computed->blockifies_children = style->display == DISPLAY_CONTENTS
                                        ? parent->blockifies_children
                                        : style->display & INNER_CONTAINER;
}

ALWAYS_INLINE void compute_style(struct cascade *cascade, const struct element *element,
                                 const struct computed *parent, struct computed *computed)
{
    struct style *style = &computed->style;
    computed->scope = parent->scope;
    computed->is_in_list = parent->is_in_list;
    computed->blockifies_children = false;
    default_style(style, element, &parent->style, &computed->is_in_list, &cascade->body);
    cascade->labels = cascade->has_texts = 0;
    if (has_rules(cascade))
        find_matches(&cascade->matching, element, &cascade->matches);
    if (cascade->matches.count | (element->present & cascade->style_attribute))
        apply_css_to_element(cascade, element, parent, computed);
    static const struct style unresolved = {.font_size = FONT_RELATIVE,
                                            .weight = WEIGHT_RELATIVE,
                                            .display = INNER_CONTAINER,
                                            .floats = UINT8_MAX,
                                            .position = UINT8_MAX};
    if (UNLIKELY(parent->blockifies_children | bits_among(style, &unresolved)))
        resolve_style(cascade, parent, computed);
}

void note_root_style(struct cascade *cascade, uint32_t tag, const struct style *style)
{
    if (tag == TAG_BODY)
        cascade->body.text = style->color;
    else if (style->font_size != FONT_ABSOLUTE)
        cascade->root_font_size = style->font_size;
}

void compute_pseudo_style(struct cascade *cascade, enum pseudo_element pseudo,
                          const struct computed *owner, struct style *style)
{
    struct computed computed;
    computed.scope = owner->scope;
    inherit_style(&computed.style, &owner->style, &initial_style, &initial_style);
    cascade->labels = cascade->has_texts = 0;
    apply_css(cascade, pseudo, 0, &owner->style, &computed);
    resolve_relative_font(cascade, &computed.style, &owner->style);
    *style = computed.style;
}

static bool may_hide(const struct patch *patch)
{
    const struct style *mask = &patch->mask, *value = &patch->value;
    return (mask->display && value->display == DISPLAY_NONE) ||
           (mask->max_height && value->max_height == EXTENT_PIXELS) ||
           (mask->is_invisible & value->is_invisible) ||
           (mask->is_transparent & value->is_transparent);
}

bool is_hidden_by_user(const struct cascade *cascade)
{
    for (size_t i = 0; i < cascade->matches.users; i++) {
        const struct match *match = &cascade->matches.items[i];
        for (uint32_t number = match->pseudo ? 0 : match->block; number;
             number = block_of(cascade, number)->important)
            if (may_hide(&block_of(cascade, number)->patch))
                return true;
    }
    return false;
}
