/* Applies the declarations whose value depends on the element, or is kept as text. */
#include "css/cascade.h"

enum { RESOLVED_VALUES = 256 };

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
    struct css_lexer lexer = {0};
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

NEVER_INLINE void apply_late(struct cascade *cascade, const struct declarations *block,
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
