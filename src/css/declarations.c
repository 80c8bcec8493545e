/* Splits a block into declarations (CSS Syntax 3, 5.4.5). Most are of properties that are not
 * read, and those are only skipped. */
#include "css/declarations.h"

#include "base/names.h"
#include "css/property_names.inc"

/* What is seen of a declaration in finding its end. */
struct declaration_span {
    slice text;
    const char *bang; /* the first "!", or NULL */
    bool has_braces, has_function;
};

static ALWAYS_INLINE vec test_declaration_end(vec v)
{
    return vec_or(test_nesting_or(v, ';'), vec_is(v, '!'));
}

/* It ends at a ";", or after the braces of a nested rule. */
static ALWAYS_INLINE struct declaration_span find_declaration(const char *start, const char *end)
{
    struct declaration_span span = {0};
    const char *p = start;
    while ((p = scan(p, end, test_declaration_end)) < end && *p != ';') {
        char opener = *p;
        span.bang = opener == '!' && !span.bang ? p : span.bang;
        p = opener == '!' ? p + 1 : css_skip_nested(p, end, start);
        span.has_function |= opener == '(';
        span.has_braces = opener == '{' && !(start[0] == '-' && start[1] == '-');
        if (span.has_braces)
            break;
    }
    span.text = slice_between(start, p);
    return span;
}

/* Its property is unknown where it is malformed. */
static ALWAYS_INLINE void split_declaration(struct declaration_span span,
                                            struct late_declaration *declaration)
{
    const char *name = span.text.data, *end = slice_end(span.text),
               *p = scan(name, end, test_not_name_byte);
    declaration->name = slice_between(name, p);
    declaration->property = PROPERTY_UNKNOWN;
    declaration->is_important = span.bang;
    if (UNLIKELY(*p != ':'))
        p = css_skip_space(p, end);
    if (p == end || *p != ':' || span.has_braces)
        return;
    declaration->property = name[0] == '-' && name[1] == '-'
                                ? PROPERTY_CUSTOM
                                : (enum property)keyword_find(&property_names, declaration->name);
    if (!declaration->property)
        return;
    declaration->value = slice_between(p + 1, span.bang ? span.bang : end);
    declaration->uses_variables =
        span.has_function && slice_find(declaration->value, SLICE("var("));
    if (span.bang) {
        slice word = slice_between(css_skip_space(span.bang + 1, end), end),
              important = SLICE("important");
        if (!slice_starts(word, important) ||
            css_skip_space(word.data + important.length, end) != end)
            declaration->property = PROPERTY_UNKNOWN;
    }
}

static void add_late_declaration(struct declaration_store *store, struct declarations *block,
                                 struct late_declaration *declaration)
{
    bool is_text =
        declaration->property < FIRST_STYLE_PROPERTY || declaration->property == PROPERTY_CUSTOM;
    declaration->mask = is_text ? (struct style){0} : property_mask(declaration->property);
    *ARRAY_PUSH(store->heap, store->late) = *declaration;
    block->late_count++;
    block->has_important |= declaration->is_important;
}

/* Fills in `known`, unless the declaration is one for later, which is added to the block. */
static ALWAYS_INLINE bool read_declaration_patch(struct declaration_store *store,
                                                 struct declarations *block,
                                                 const struct declaration_span *span,
                                                 struct known_declaration *known)
{
    struct late_declaration declaration;
    split_declaration(*span, &declaration);
    enum property property = declaration.property;
    if (property && (property < FIRST_STYLE_PROPERTY || property == PROPERTY_CUSTOM ||
                     declaration.uses_variables)) {
        add_late_declaration(store, block, &declaration);
        return false;
    }
    known->text.data = span->text.data;
    known->text.length = span->text.length;
    known->is_important = declaration.is_important;
    if (!property || !parse_property(property, declaration.value, store->context, &known->patch)) {
        known->patch.mask = (struct style){0};
        known->is_important = false;
    }
    return true;
}

static ALWAYS_INLINE void merge_declaration(struct declaration_store *store,
                                            struct declarations *block,
                                            const struct known_declaration *known)
{
    struct patch *merged = &block->patches[known->is_important];
    merge_patch(merged, &known->patch);
    block->has_important |= known->is_important;
    for (uint32_t i = 0; UNLIKELY(i < block->late_count); i++) {
        struct late_declaration *late = &store->late.items[block->first_late + i];
        spend(store->heap->guard, COST_STEP);
        if (late->is_important == known->is_important)
            late->mask = style_replace(late->mask, known->patch.mask, (struct style){0});
    }
}

static ALWAYS_INLINE void add_declaration(struct declaration_store *store,
                                          struct declarations *block, struct declaration_span span)
{
    uint8_t *index = &store->known_by_hash[sample_hash(span.text) % sizeof store->known_by_hash];
    if (*index >= store->known.count || !padded_equal(store->known.items[*index].text, span.text)) {
        /* When it is full it starts again, since a document's sheet and body have little in common.
         */
        store->known.count *= store->known.count <= UINT8_MAX;
        ARRAY_RESERVE(store->heap, store->known, 1);
        if (!read_declaration_patch(store, block, &span, &store->known.items[store->known.count]))
            return;
        *index = (uint8_t)store->known.count++;
    }
    merge_declaration(store, block, &store->known.items[*index]);
}

uint32_t parse_declarations(struct declaration_store *store, slice text)
{
    ARRAY_RESERVE(store->heap, store->blocks, 1);
    struct declarations *block = &store->blocks.items[store->blocks.count];
    *block = (struct declarations){.first_late = (uint32_t)store->late.count};
    for (const char *p = text.data, *end = slice_end(text);
         p < end && (p = css_skip_space(p, end)) < end;) {
        struct declaration_span span = find_declaration(p, end);
        if (span.text.length >= sizeof "--a:" - 1)
            add_declaration(store, block, span);
        p = slice_end(span.text) + !span.has_braces;
    }
    bool is_of_use = block->has_important || block->late_count || block->patches[0].mask.fields ||
                     block->patches[0].mask.colors;
    return is_of_use ? (uint32_t)++store->blocks.count : 0;
}
