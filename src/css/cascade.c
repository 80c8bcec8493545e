/* The cascade. From weakest to strongest: built-in defaults, presentational attributes, the
 * document's rules, style="", those two where !important, the user's rules, and theirs likewise. */
#include "css/cascade.h"

enum { FEW_REMEMBERED_STYLES = 16, MANY_REMEMBERED_STYLES = 256, MANY_ATTRIBUTES = 64 };
enum { RESOLVED_VALUES = 256 };

void cascade_start(struct cascade *cascade, struct document *document, bool ignores_document_css)
{
    cascade->document = document;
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

static const struct declarations *block_of(const struct cascade *cascade, uint32_t number)
{
    return block_numbered(&cascade->declarations, number);
}

/* Adds the blocks of the matches from `last` - 1 down to `first`, and then `own_block`. There is
 * room for them. */
static uint32_t *add_sources(uint32_t *out, const struct match *first, const struct match *last,
                             enum pseudo_element pseudo, uint32_t own_block)
{
    for (; last > first; last--) {
        *out = last[-1].block;
        out += (last[-1].pseudo == pseudo) & (*out != 0);
    }
    *out = own_block;
    return out + (own_block != 0);
}

/* Adds the matches of one origin, from index `first` up to `last`: their normal declarations, and
 * then their !important ones. */
static uint32_t *add_origin(struct cascade *cascade, uint32_t *out, size_t first, size_t last,
                            enum pseudo_element pseudo, uint32_t own_block)
{
    const struct match *matches = cascade->matches.items;
    uint32_t *start = out, has_important = 0;
    out = add_sources(out, matches + first, matches + last, pseudo, own_block);
    for (const uint32_t *block = start; block < out; block++)
        has_important |= block_of(cascade, *block)->important;
    if (!has_important)
        return out;
    matches = important_order(&cascade->matching, cascade->matches);
    const uint32_t *end = add_sources(out, matches + first, matches + last, pseudo, own_block);
    for (const uint32_t *block = out; block < end; block++)
        if ((*out = block_of(cascade, *block)->important))
            out++;
    return out;
}

/* Lists the blocks that apply to an element or one of its pseudo-elements, weakest first. */
static void gather_sources(struct cascade *cascade, enum pseudo_element pseudo, uint32_t own_block)
{
    const struct match *matches = cascade->matches.items;
    size_t count = cascade->matches.count, users = 0;
    for (; users < count && matches[users].is_users; users++)
        if (matches[users].label && matches[users].pseudo == pseudo)
            cascade->labels |= 1ULL << (matches[users].label - 1);
    cascade->sources.count = 0;
    ARRAY_RESERVE(cascade->document->heap, cascade->sources, 2 * count + 3);
    uint32_t *first = cascade->sources.items,
             *out = add_origin(cascade, first, users, count, pseudo, own_block);
    cascade->first_user_source = (size_t)(out - first);
    if (users)
        out = add_origin(cascade, out, 0, users, pseudo, 0);
    cascade->sources.count = (size_t)(out - first);
}

static uint32_t scope_of_sources(struct cascade *cascade, uint32_t outer)
{
    cascade->defining.count = 0;
    for (size_t i = 0; i < cascade->sources.count; i++)
        if (block_of(cascade, cascade->sources.items[i])->has_variables)
            *ARRAY_PUSH(cascade->document->heap, cascade->defining) = cascade->sources.items[i];
    return enter_scope(&cascade->variables, outer, cascade->defining.items,
                       cascade->defining.count);
}

static const struct word_patch *resolve_late(struct cascade *cascade,
                                             const struct late_declaration *late, uint32_t scope)
{
    if (!cascade->resolved.count)
        ARRAY_ZERO(cascade->document->heap, cascade->resolved, RESOLVED_VALUES);
    struct resolved_value *known =
        &cascade->resolved
             .items[hash_mix(scope, (uintptr_t)late->value.data << 8) % RESOLVED_VALUES];
    if (!SHORTCUTS || known->text != late->value.data || known->scope != scope) {
        parse_property(late->property,
                       substitute_variables(&cascade->variables, scope, late->value),
                       cascade->declarations.context, &known->patch);
        known->text = late->value.data;
        known->scope = scope;
    }
    return &known->patch;
}

/* For a value that is one attr(): the attribute, whatever its type is said to be, or the fallback.
 */
static slice attribute_as_value(struct cascade *cascade, slice value)
{
    struct document *document = cascade->document;
    struct css_lexer lexer;
    css_start(&lexer, value, &document->strings);
    css_start(&lexer, lexer.token.inside, &document->strings);
    const struct attribute *attribute =
        lexer.token.kind != CSS_IDENT
            ? NULL
            : find_attribute_named(document, value_at(document, cascade->element)->attributes,
                                   lexer.token.text);
    while (!css_at_end(&lexer) && lexer.token.delimiter != ',')
        css_advance(&lexer);
    slice result =
        attribute ? attribute_value(document, attribute) : slice_between(lexer.position, lexer.end);
    spend(document->heap->guard,
          COST_CLONED_VALUE + COST_OUTPUT_BYTE * (value.length + result.length));
    return result;
}

static void keep_text(struct cascade *cascade, const struct late_declaration *late, uint32_t scope)
{
    slice value = late->value;
    if (late->uses_variables)
        value = arena_copy(&cascade->document->strings,
                           substitute_variables(&cascade->variables, scope, value));
    spend(cascade->document->heap->guard, COST_OUTPUT_BYTE * value.length);
    cascade->texts[late->property] = value;
    cascade->has_texts |= 1U << late->property;
}

static NEVER_INLINE void apply_late(struct cascade *cascade, const struct declarations *block,
                                    struct computed *computed, const struct style *parent,
                                    const struct style *built_in)
{
    for (uint32_t number = block->first_late; number;) {
        const struct late_declaration *late = &cascade->declarations.late.items[number - 1];
        spend(cascade->document->heap->guard, COST_SELECTOR_STEP);
        if (late->property < FIRST_STYLE_PROPERTY) {
            keep_text(cascade, late, computed->scope);
        } else if (late->patch.mask) {
            struct word_patch patch;
            if (late->uses_attribute)
                parse_property(late->property, attribute_as_value(cascade, late->value),
                               cascade->declarations.context, &patch);
            else
                patch = late->uses_variables ? *resolve_late(cascade, late, computed->scope)
                                             : late->patch;
            patch.mask = late->patch.mask;
            apply_word_patch(&computed->style, &patch, parent, built_in);
        }
        number = late->next;
    }
}

static void apply_sources(struct cascade *cascade, const struct style *parent,
                          struct computed *computed)
{
    struct style *style = &computed->style;
    const struct style built_in = *style;
    if (cascade->declarations.variables.list.count)
        computed->scope = scope_of_sources(cascade, computed->scope);
    for (size_t i = 0; i < cascade->sources.count; i++) {
        const struct declarations *block = block_of(cascade, cascade->sources.items[i]);
        apply_patch(style, &block->patch);
        if (block->first_late)
            apply_late(cascade, block, computed, parent, &built_in);
    }
    if (style->background == CURRENT_COLOR)
        style->background = style->color;
}

static NEVER_INLINE void apply_css(struct cascade *cascade, const struct element *element,
                                   const struct computed *parent, struct computed *computed)
{
    uint32_t block = element->present & cascade->style_attribute
                         ? style_attribute_block(cascade, element->attributes[ATTR_STYLE])
                         : 0;
    cascade->element = element->index;
    gather_sources(cascade, PSEUDO_NONE, block);
    if (cascade->sources.count)
        apply_sources(cascade, &parent->style, computed);
    if (element->tag == TAG_BODY)
        cascade->body.text = computed->style.color;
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
    if (style->weight >= WEIGHT_BOLDER)
        style->weight = (style->weight == WEIGHT_BOLDER ? bolder : lighter)[parent->weight];
    if (style->font_size >= FONT_OF_PARENT)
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

ALWAYS_INLINE void compute_style(struct cascade *cascade, const struct element *element,
                                 const struct computed *parent, struct computed *computed)
{
    struct style *style = &computed->style;
    computed->scope = parent->scope;
    computed->is_in_list = parent->is_in_list;
    default_style(style, element, &parent->style, &computed->is_in_list, &cascade->body);
    cascade->labels = cascade->has_texts = 0;
    if (has_rules(cascade))
        cascade->matches = find_matches(&cascade->matching, element->index);
    if (cascade->matches.count | (element->present & cascade->style_attribute))
        apply_css(cascade, element, parent, computed);
    resolve_relative_font(cascade, style, &parent->style);
    if (element->tag == TAG_HTML && style->font_size != FONT_ABSOLUTE)
        cascade->root_font_size = style->font_size;
    if (parent->blockifies_children || is_out_of_flow(style))
        style->display = blockified(style->display);
    computed->blockifies_children =
        ((style->display & DISPLAY_INNER) == INNER_FLEX) |
        ((style->display & DISPLAY_INNER) == INNER_GRID) |
        ((style->display == DISPLAY_CONTENTS) & parent->blockifies_children);
}

void compute_pseudo_style(struct cascade *cascade, enum pseudo_element pseudo,
                          const struct computed *owner, struct style *style)
{
    struct computed computed;
    computed.scope = owner->scope;
    inherit_style(&computed.style, &owner->style, &initial_style, &initial_style);
    cascade->labels = cascade->has_texts = 0;
    gather_sources(cascade, pseudo, 0);
    apply_sources(cascade, &owner->style, &computed);
    resolve_relative_font(cascade, &computed.style, &owner->style);
    *style = computed.style;
}

bool has_marker_content(const struct cascade *cascade)
{
    for (size_t i = 0; i < cascade->matches.count; i++) {
        const struct match *match = &cascade->matches.items[i];
        if (match->pseudo != PSEUDO_MARKER || !match->block)
            continue;
        for (uint32_t number = block_of(cascade, match->block)->first_late; number;) {
            const struct late_declaration *late = &cascade->declarations.late.items[number - 1];
            spend(cascade->document->heap->guard, COST_SELECTOR_STEP);
            if (late->property == PROPERTY_CONTENT && !SLICE_IS(slice_trim(late->value), "normal"))
                return true;
            number = late->next;
        }
    }
    return false;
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
    for (size_t i = cascade->first_user_source;
         cascade->matches.count && i < cascade->sources.count; i++)
        if (may_hide(&block_of(cascade, cascade->sources.items[i])->patch))
            return true;
    return false;
}
