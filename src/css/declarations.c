/* Splits a block into declarations (CSS Syntax 3, 5.4.5). Most are of properties that are not
 * read, and those are only skipped. */
#include "css/declarations.h"

#include "css/property_names.inc"

static ALWAYS_INLINE vec test_value_end(vec v)
{
    return vec_or(test_nesting(v), vec_either(v, ';', '!'));
}

/* Reads to the ";" or the end. Returns false for what is a nested rule, or is invalid. */
static ALWAYS_INLINE bool read_value(const char **cursor, const char *end,
                                     struct late_declaration *declaration)
{
    const char *start = *cursor, *p = start, *bang = NULL;
    bool is_valid = true;
    while ((p = scan(p, end, test_value_end)) < end && UNLIKELY(*p != ';')) {
        if (*p == '!') {
            is_valid &= !bang;
            bang = p++;
            continue;
        }
        const char *opener = p;
        p = css_skip_nested(p, end, start);
        if (*opener == '{' && declaration->property != PROPERTY_CUSTOM) {
            *cursor = p - 1;
            return false;
        }
        if (*opener == '(' && declaration->property)
            declaration->uses_variables |=
                slice_find(slice_between(opener - MIN(opener - start, 3), p), SLICE("var(")) !=
                NULL;
    }
    *cursor = p;
    declaration->value = slice_between(start, bang ? bang : p);
    declaration->is_important = bang;
    if (LIKELY(!bang) || !declaration->property)
        return true;
    slice word = slice_between(css_skip_space(bang + 1, p), p), important = SLICE("important");
    return is_valid && slice_starts(word, important) &&
           css_skip_space(word.data + important.length, p) == p;
}

static void overrule_late(struct declaration_store *store, const struct declarations *block,
                          const struct late_declaration *declaration)
{
    spend(store->heap->guard, block->late_count);
    for (uint32_t i = 0; i < block->late_count; i++) {
        struct late_declaration *late = &store->late.items[block->first_late + i];
        if (late->is_important == declaration->is_important)
            late->mask =
                style_replace(late->mask, property_mask(declaration->property), (struct style){0});
    }
}

static bool add_declaration(struct declaration_store *store, struct declarations *block,
                            struct late_declaration *declaration)
{
    enum property property = declaration->property;
    bool is_text = property < FIRST_STYLE_PROPERTY || property == PROPERTY_CUSTOM;
    if (is_text || declaration->uses_variables) {
        declaration->mask = is_text ? (struct style){0} : property_mask(property);
        *ARRAY_PUSH(store->heap, store->late) = *declaration;
        block->late_count++;
    } else {
        struct patch patch, *merged = &block->patches[declaration->is_important];
        if (!parse_property(property, declaration->value, store->context, &patch))
            return false;
        merged->mask = style_replace(merged->mask, patch.mask, patch.mask);
        merged->value = style_replace(merged->value, patch.mask, patch.value);
        merged->inherit = style_replace(merged->inherit, patch.mask, patch.inherit);
        if (UNLIKELY(block->late_count))
            overrule_late(store, block, declaration);
    }
    block->has_important |= declaration->is_important;
    return true;
}

uint32_t parse_declarations(struct declaration_store *store, slice text)
{
    ARRAY_RESERVE(store->heap, store->blocks, 1);
    struct declarations *block = &store->blocks.items[store->blocks.count];
    *block = (struct declarations){.first_late = (uint32_t)store->late.count};
    bool is_of_use = false;
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        const char *name = css_skip_space(p, end);
        p = scan(name, end, test_not_name_byte);
        struct late_declaration declaration = {.name = slice_between(name, p)};
        if (UNLIKELY(*p != ':'))
            p = css_skip_space(p, end);
        if (LIKELY(p < end && *p == ':')) {
            p++;
            declaration.property =
                UNLIKELY(name[0] == '-' && name[1] == '-')
                    ? PROPERTY_CUSTOM
                    : (enum property)keyword_find(&property_names, declaration.name);
        }
        if (read_value(&p, end, &declaration) && declaration.property)
            is_of_use |= add_declaration(store, block, &declaration);
    }
    return is_of_use ? (uint32_t)++store->blocks.count : 0;
}
