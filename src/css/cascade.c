/* The cascade. From weakest to strongest: built-in defaults, presentational attributes, the
 * document's rules, style="", those two where !important, the user's rules, and theirs likewise. */
#include "css/cascade.h"

#include "css/conditions.h"

/* With fewer, looking for repeats costs more than it saves. */
enum { MANY_SHEETS = 8 };

/* With less CSS than this, so does collecting the names in use. */
enum { SHEET_BYTES_PER_ATTRIBUTE = 48 };

enum { FEW_REMEMBERED_STYLES = 16, MANY_REMEMBERED_STYLES = 256, MANY_ATTRIBUTES = 64 };

static bool style_element_applies(struct document *document, uint32_t element)
{
    uint32_t attributes = value_at(document, element)->attributes;
    slice type = find_attribute_value(document, attributes, ATTR_TYPE);
    return (!type.length || SLICE_IS(type, "text/css")) &&
           media_matches(find_attribute_value(document, attributes, ATTR_MEDIA),
                         &document->strings);
}

/* Digests and reply chains repeat one sheet for each message. Only its last copy matters. */
static void drop_repeated_sheets(struct cascade *cascade)
{
    struct document *document = cascade->document;
    names_reset(&cascade->seen_sheets, document->heap, false);
    for (size_t i = document->style_elements.count; i--;) {
        uint32_t *element = &document->style_elements.items[i];
        size_t seen = cascade->seen_sheets.list.count;
        if (style_element_applies(document, *element) &&
            names_add(&cascade->seen_sheets, text_content(document, *element)) <= seen)
            *element = 0;
    }
}

static NEVER_INLINE void read_style_elements(struct cascade *cascade)
{
    struct document *document = cascade->document;
    if (document->style_elements.count >= MANY_SHEETS)
        drop_repeated_sheets(cascade);
    for (size_t i = 0, length = 0; i < document->style_elements.count; i++) {
        uint32_t element = document->style_elements.items[i];
        if (!element || !style_element_applies(document, element))
            continue;
        slice css = text_content(document, element);
        length += css.length;
        if (!cascade->author.used.count &&
            length > SHEET_BYTES_PER_ATTRIBUTE * document->attributes.count)
            collect_used_names(&cascade->author.used, document);
        sheet_add_document_css(&cascade->author, css);
    }
}

void cascade_start(struct cascade *cascade, struct document *document, bool ignores_document_css)
{
    cascade->document = document;
    cascade->body = (struct body_colors){0};
    cascade->style_attribute = ignores_document_css ? 0 : HAS(STYLE);
    cascade->remembered.count = 0;
    sheet_reset(&cascade->author, &document->strings, document->quirks);
    variables_reset(&cascade->variables, &document->strings);
    if (document->style_elements.count && !ignores_document_css)
        read_style_elements(cascade);
    cascade->has_rules = cascade->author.rules.count || cascade->user.rules.count;
    if (cascade->has_rules)
        matcher_reset(&cascade->matcher, document);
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
            parse_declarations(&cascade->author.declarations, attribute_value(document, attribute));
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

static ALWAYS_INLINE const struct declaration_store *store_of(const struct cascade *cascade,
                                                              const struct match *match)
{
    return match->is_users ? &cascade->user.declarations : &cascade->author.declarations;
}

/* Applies one importance of the matches from `last` - 1 down to `first`. Returns whether any of
 * them has !important declarations. */
static ALWAYS_INLINE bool apply_matches(struct application *to, size_t first, size_t last,
                                        bool important)
{
    bool has_important = false;
    while (last > first) {
        const struct match *match = &to->cascade->matches.items[--last];
        const struct declaration_store *store = store_of(to->cascade, match);
        const struct declarations *block = &store->blocks.items[match->block - 1];
        if (match->pseudo != to->pseudo)
            continue;
        has_important |= block->has_important;
        to->cascade->labels |= block->labels;
        to->style = apply_patch(to->style, &block->patches[important], to->parent, to->built_in);
        for (uint32_t i = 0; UNLIKELY(i < block->late_count); i++)
            if (store->late.items[block->first_late + i].is_important == important)
                apply_late(to, &store->late.items[block->first_late + i], store->context);
    }
    return has_important;
}

static void apply_in_order(struct application *to)
{
    size_t count = to->cascade->matches.count, users = 0;
    while (users < count && to->cascade->matches.items[users].is_users)
        users++;
    if (apply_matches(to, users, count, false))
        apply_matches(to, users, count, true);
    if (users && apply_matches(to, 0, users, false))
        apply_matches(to, 0, users, true);
}

static struct style apply_declarations(struct cascade *cascade, enum pseudo_element pseudo,
                                       const struct computed *parent, struct style built_in)
{
    struct application to = {cascade, pseudo, built_in, parent->style, built_in, true};
    if (UNLIKELY(cascade->author.declarations.late.count ||
                 cascade->user.declarations.late.count)) {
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
        const struct declarations *own = &cascade->author.declarations.blocks.items[block - 1];
        if (!(cascade->matches.count | own->late_count)) {
            struct style built_in = computed->style;
            computed->style = apply_patch(built_in, &own->patches[0], parent->style, built_in);
            if (own->has_important)
                computed->style =
                    apply_patch(computed->style, &own->patches[1], parent->style, built_in);
        } else {
            struct match *place = ARRAY_PUSH(cascade->document->heap, cascade->matches);
            for (; place > cascade->matches.items && !place[-1].is_users; place--)
                *place = place[-1];
            *place = (struct match){.block = block};
        }
    }
    if (cascade->matches.count) {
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
    cascade->matches.count = 0;
    if (cascade->has_rules)
        find_matches(cascade, element, parent, computed);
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
