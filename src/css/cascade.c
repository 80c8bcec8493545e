/* The cascade. From weakest to strongest: built-in defaults, presentational attributes, the
 * document's rules, style="", those two where !important, the user's rules, and theirs likewise. */
#include "css/cascade.h"

enum { FEW_REMEMBERED_STYLES = 16, MANY_REMEMBERED_STYLES = 256, MANY_ATTRIBUTES = 64 };

void cascade_start(struct cascade *cascade, struct document *document, bool ignores_document_css)
{
    cascade->document = document;
    cascade->body = (struct body_colors){0};
    cascade->style_attribute = ignores_document_css ? 0 : HAS(STYLE);
    cascade->remembered.count = 0;
    struct declaration_store *store = &cascade->declarations;
    store->heap = document->heap;
    store->context = (struct value_context){&document->strings, document->quirks};
    store->blocks.count = store->late.count = store->known.count = 0;
    variables_reset(&cascade->variables, &document->strings);
    matching_start(&cascade->matching, document, store, &cascade->user, ignores_document_css);
    cascade->has_rules = cascade->matching.has_rules;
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
    if (!padded_equal(raw, (slice){document->source.items + known->start, known->length})) {
        uint32_t block =
            parse_declarations(&cascade->declarations, attribute_value(document, attribute));
        *known = (struct remembered_style){attribute->value_start, attribute->value_length, block};
    }
    return known->block;
}

/* One pass over the matched declarations. */
struct application {
    struct cascade *cascade;
    enum pseudo_element pseudo;
    struct style style, parent, built_in;
    bool binds; /* custom properties are bound in a pass before the rest, which may use them */
};

static NEVER_INLINE void apply_late(struct application *to, const struct late_declaration *late,
                                    struct value_context context)
{
    struct cascade *cascade = to->cascade;
    spend(cascade->document->heap->guard, COST_STEP);
    if (to->binds != (late->property == PROPERTY_CUSTOM))
        return;
    if (to->binds) {
        bind_variable(&cascade->variables, late->name, late->value);
        return;
    }
    slice value =
        late->uses_variables ? substitute_variables(&cascade->variables, late->value) : late->value;
    context.strings = &cascade->document->strings;
    if (late->property < FIRST_STYLE_PROPERTY) {
        spend(cascade->document->heap->guard, COST_OUTPUT_BYTE * value.length);
        cascade->texts[late->property] =
            late->uses_variables ? arena_copy(context.strings, value) : value;
        cascade->has_texts |= 1U << late->property;
        return;
    }
    struct patch patch;
    parse_property(late->property, value, context, &patch);
    patch.mask = late->mask;
    to->style = apply_patch(to->style, &patch, to->parent, to->built_in);
}

/* Returns whether the block has !important declarations. */
static ALWAYS_INLINE bool apply_block(struct application *to, uint32_t number, bool important)
{
    if (!number)
        return false;
    const struct declaration_store *store = &to->cascade->declarations;
    const struct declarations *block = &store->blocks.items[number - 1];
    to->style = apply_patch(to->style, &block->patches[important], to->parent, to->built_in);
    for (uint32_t i = 0; UNLIKELY(i < block->late_count); i++)
        if (store->late.items[block->first_late + i].is_important == important)
            apply_late(to, &store->late.items[block->first_late + i], store->context);
    return block->has_important;
}

/* Applies one importance of the matches from `last` - 1 down to `first`, and then of `own_block`.
 * Returns whether any of them has !important declarations. */
static ALWAYS_INLINE bool apply_matches(struct application *to, size_t first, size_t last,
                                        uint32_t own_block, bool important)
{
    struct cascade *cascade = to->cascade;
    const struct match *matches =
        important ? important_order(&cascade->matching, cascade->matches) : cascade->matches.items;
    bool has_important = false;
    while (last > first) {
        const struct match *match = &matches[--last];
        if (match->pseudo != to->pseudo)
            continue;
        cascade->labels |= match->label ? 1U << (match->label - 1) : 0;
        has_important |= apply_block(to, match->block, important);
    }
    return apply_block(to, own_block, important) || has_important;
}

static void apply_in_order(struct application *to)
{
    size_t count = to->cascade->matches.count, users = 0;
    uint32_t own_block = to->pseudo ? 0 : to->cascade->own_block;
    while (users < count && to->cascade->matches.items[users].is_users)
        users++;
    if (apply_matches(to, users, count, own_block, false))
        apply_matches(to, users, count, own_block, true);
    if (users && apply_matches(to, 0, users, 0, false))
        apply_matches(to, 0, users, 0, true);
}

static struct style apply_declarations(struct cascade *cascade, enum pseudo_element pseudo,
                                       const struct computed *parent, struct style built_in)
{
    struct application to = {cascade, pseudo, built_in, parent->style, built_in, true};
    if (UNLIKELY(cascade->declarations.late.count)) {
        unbind_variables(&cascade->variables, parent->bindings);
        apply_in_order(&to);
        seal_variables(&cascade->variables, parent->bindings);
        to.style = built_in;
    }
    to.binds = false;
    apply_in_order(&to);

    return to.style;
}

static ALWAYS_INLINE void resolve_current_color(struct style *style)
{
    if (UNLIKELY(background_of(*style) == CURRENT_COLOR))
        style->colors = text_color_of(*style) * (1 + (1ULL << 32));
}

static NEVER_INLINE void apply_css(struct cascade *cascade, const struct element *element,
                                   const struct computed *parent, struct computed *computed)
{
    uint32_t block = element->present & cascade->style_attribute
                         ? style_attribute_block(cascade, element->attributes[ATTR_STYLE])
                         : 0;
    if (block) {
        const struct declarations *own = &cascade->declarations.blocks.items[block - 1];
        if (!(cascade->matches.count | own->late_count)) {
            struct style built_in = computed->style;
            computed->style = apply_patch(built_in, &own->patches[0], parent->style, built_in);
            if (own->has_important)
                computed->style =
                    apply_patch(computed->style, &own->patches[1], parent->style, built_in);
        } else {
            cascade->own_block = block;
        }
    }
    if (cascade->matches.count | cascade->own_block) {
        computed->style = apply_declarations(cascade, PSEUDO_NONE, parent, computed->style);
        computed->bindings = (uint32_t)cascade->variables.bindings.count;
    }
    resolve_current_color(&computed->style);
    if (element->tag == TAG_BODY)
        cascade->body.text = text_color_of(computed->style);
}

static ALWAYS_INLINE void resolve_relative_weight(struct style *style, struct style parent)
{
    static const uint8_t bolder[] = {7, 4, 4, 4, 7, 7, 9, 9, 9, 9},
                         lighter[] = {1, 1, 1, 1, 1, 1, 4, 4, 7, 7};
    unsigned weight = style_get(*style, WEIGHT);
    if (weight >= WEIGHT_BOLDER)
        style_set(style, WEIGHT,
                  (weight == WEIGHT_BOLDER ? bolder : lighter)[style_get(parent, WEIGHT)]);
}

static enum display blockified(enum display display)
{
    switch (display) {
    case DISPLAY_INLINE_FLEX: return DISPLAY_FLEX;
    case DISPLAY_INLINE_TABLE: return DISPLAY_TABLE;
    case DISPLAY_CONTENTS:
    case DISPLAY_FLEX:
    case DISPLAY_LIST_ITEM:
    case DISPLAY_TABLE:
    case DISPLAY_NONE: return display;
    default: return DISPLAY_BLOCK;
    }
}

ALWAYS_INLINE void compute_style(struct cascade *cascade, const struct element *element,
                                 const struct computed *parent, struct computed *computed)
{
    computed->bindings = parent->bindings;
    computed->is_in_list = parent->is_in_list;
    computed->style = default_style(element, parent->style, &computed->is_in_list, &cascade->body);
    cascade->labels = cascade->pseudo_elements = cascade->has_texts = 0;
    cascade->matches.count = cascade->own_block = 0;
    if (cascade->has_rules) {
        cascade->matches = find_matches(&cascade->matching, element->index);
        cascade->pseudo_elements = cascade->matches.pseudo_elements;
    }
    if (cascade->matches.count | (element->present & cascade->style_attribute))
        apply_css(cascade, element, parent, computed);
    resolve_relative_weight(&computed->style, parent->style);

    enum display display = style_get(computed->style, DISPLAY);
    if (UNLIKELY(parent->blockifies_children ||
                 computed->style.fields & (MASK(FLOATS) | MASK(POSITIONED))))
        style_set(&computed->style, DISPLAY, display = blockified(display));
    computed->blockifies_children = (display == DISPLAY_FLEX) | (display == DISPLAY_INLINE_FLEX) |
                                    ((display == DISPLAY_CONTENTS) & parent->blockifies_children);
}

struct style compute_pseudo_style(struct cascade *cascade, enum pseudo_element pseudo,
                                  const struct computed *owner)
{
    struct style style = {owner->style.fields & INHERITED, owner->style.colors & TEXT_COLOR};
    cascade->labels = cascade->has_texts = 0;
    style = apply_declarations(cascade, pseudo, owner, style);
    resolve_current_color(&style);
    resolve_relative_weight(&style, owner->style);
    return style;
}
