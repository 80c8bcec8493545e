/* Splits a block into declarations (CSS Syntax 3, 5.4.5). Most are of properties that are not
 * read, and those are only skipped. */
#include "css/declarations.h"

#include "base/names.h"
#include "css/properties.inc"

enum { KNOWN_DECLARATIONS = 256 };

/* What is seen of a declaration in finding its end. */
struct marks {
    uint32_t bang; /* 1 + the offset of the first "!", or 0 */
    bool has_braces, has_function;
};

/* With two bits set, ";" and "[" become "{". A closing bracket means nothing here. */
static ALWAYS_INLINE vec test_declaration_end(vec v)
{
    return vec_or(vec_is(vec_or(v, vec_splat(0x60)), '{'),
                  vec_among(v, '!', '"', '\'', '(', '/', '\\'));
}

/* From the first byte that test_declaration_end() stops at. It ends at a ";", or after the braces
 * of a nested rule. */
static const char *find_declaration_end(const char *start, const char *p, const char *end,
                                        struct marks *marks)
{
    for (; p < end && *p != ';'; p = scan(p, end, test_declaration_end)) {
        char opener = *p;
        if (opener == '!' && !marks->bang)
            marks->bang = (uint32_t)(p + 1 - start);
        p = opener == '!' ? p + 1 : css_skip_nested(p, end, start);
        marks->has_function |= opener == '(';
        marks->has_braces = opener == '{' && !(start[0] == '-' && start[1] == '-');
        if (marks->has_braces)
            break;
    }
    return p;
}

struct declaration {
    slice name, value;
    enum property property;
    bool is_important;
};

/* The properties that are read have only letters and hyphens in their names. */
static ALWAYS_INLINE vec test_property_end(vec v)
{
    return vec_but_not(vec_signed_greater(vec_splat('A'), v), vec_is(v, '-'));
}

static NEVER_INLINE bool says_important(const char *p, const char *end)
{
    slice word = slice_between(css_skip_space(p, end), end);
    return SLICE_STARTS(word, "important") &&
           css_skip_space(word.data + strlen("important"), end) == end;
}

/* Its property is unknown where it is malformed. Members are written in place: a struct that is
 * put together and then copied stalls the processor. */
static ALWAYS_INLINE void split_declaration(slice text, struct marks marks,
                                            struct declaration *declaration)
{
    const char *end = slice_end(text), *p = scan(text.data, end, test_property_end);
    enum property property = (enum property)keyword_find(&properties, slice_between(text.data, p));
    declaration->property = 0;
    if (!property) {
        if (SLICE_STARTS(text, "--")) {
            p = scan(text.data, end, test_not_name_byte);
            property = PROPERTY_CUSTOM;
        } else if (SLICE_IS(slice_between(text.data, p), "all")) {
            property = PROPERTY_ALL;
        } else {
            return;
        }
    }
    declaration->name = slice_between(text.data, p);
    if (UNLIKELY(*p != ':'))
        p = css_skip_space(p, end);
    if (p == end || *p != ':' || marks.has_braces ||
        (marks.bang && !says_important(text.data + marks.bang, end)))
        return;
    declaration->property = property;
    declaration->is_important = marks.bang;
    declaration->value = slice_between(p + 1, marks.bang ? text.data + marks.bang - 1 : end);
}

static uint32_t add_block(struct declaration_store *store)
{
    struct declarations *block = ARRAY_PUSH(store->heap, store->blocks);
    for (size_t i = 0; i < STYLE_SIZE; i += VEC_SIZE) {
        vec_store(block->patch.mask.bytes + i, vec_splat(0));
        vec_store(block->patch.value.bytes + i, vec_splat(0));
    }
    block->important = block->first_late = block->last_late = 0;
    block->has_variables = false;
    return (uint32_t)store->blocks.count;
}

/* The block itself, or the one for its !important declarations. */
static uint32_t half_of_block(struct declaration_store *store, uint32_t number, bool is_important)
{
    if (LIKELY(!is_important))
        return number;
    if (!block_numbered(store, number)->important) {
        uint32_t added = add_block(store);
        block_numbered(store, number)->important = added;
    }
    return block_numbered(store, number)->important;
}

static void add_late(struct declaration_store *store, uint32_t number, struct late_declaration late)
{
    struct declarations *block = block_numbered(store, number);
    *ARRAY_PUSH(store->heap, store->late) = late;
    *(block->last_late ? &store->late.items[block->last_late - 1].next : &block->first_late) =
        (uint32_t)store->late.count;
    block->last_late = (uint32_t)store->late.count;
}

/* For a declaration that inherits, or follows a late one. */
static NEVER_INLINE void merge_with_late(struct declaration_store *store, uint32_t number,
                                         const struct word_patch *patch)
{
    for (uint32_t own = block_numbered(store, number)->first_late; own;) {
        struct late_declaration *late = &store->late.items[own - 1];
        spend(store->heap->guard, COST_SELECTOR_STEP);
        if (late->patch.word == patch->word)
            late->patch.mask &= ~patch->mask;
        own = late->next;
    }
    if (patch->inherit & patch->mask)
        add_late(store, number,
                 (struct late_declaration){.patch = *patch, .property = PROPERTY_ALL});
    else
        merge_patch(&block_numbered(store, number)->patch, patch);
}

static void merge_declaration(struct declaration_store *store, uint32_t number,
                              const struct word_patch *patch, bool is_important)
{
    number = half_of_block(store, number, is_important);
    struct declarations *block = block_numbered(store, number);
    if (UNLIKELY(block->first_late | (patch->inherit & patch->mask)))
        merge_with_late(store, number, patch);
    else
        merge_patch(&block->patch, patch);
}

/* A kept value is read again for every element, and an image in it may be far longer than they. */
static NEVER_INLINE slice without_urls(struct arena *strings, slice value)
{
    enum { WORTH_COPYING = 128 };
    if (value.length < WORTH_COPYING)
        return value;
    char *out = arena_reserve(strings, value.length);
    for (const char *p = value.data, *end = slice_end(value), *stop; p < end; p = stop) {
        bool is_url = SLICE_STARTS(slice_between(p, end), "url(");
        stop = is_url                    ? css_skip_nested(p + strlen("url"), end, p)
               : *p == '"' || *p == '\'' ? css_skip_nested(p, end, p)
                                         : p + 1;
        out = copy_padded(out, is_url && stop[-1] == ')' ? SLICE("url()") : slice_between(p, stop));
    }
    return arena_commit(strings, out);
}

static bool is_attribute_value(slice value)
{
    return SLICE_STARTS(skip_space(value), "attr(");
}

/* For all but a declaration that is one patch. */
static ALWAYS_INLINE void add_other_declaration(struct declaration_store *store, uint32_t number,
                                                const struct declaration *declaration,
                                                bool has_function)
{
    uint32_t target = half_of_block(store, number, declaration->is_important);
    slice value = without_urls(store->context.strings, declaration->value);
    if (declaration->property == PROPERTY_CUSTOM) {
        define_variable(&store->variables, target, declaration->name, value);
        block_numbered(store, target)->has_variables = true;
    } else if (declaration->property == PROPERTY_ALL) {
        struct word_patch patch;
        for (size_t word = 0;
             word < COUNT_OF(initial_style.words) && parse_all(word, value, store->context, &patch);
             word++)
            merge_declaration(store, number, &patch, declaration->is_important);
    } else {
        add_late(store, target,
                 (struct late_declaration){value, unset_patch(declaration->property),
                                           declaration->property, 0,
                                           has_function && next_variable(declaration->value),
                                           has_function && is_attribute_value(declaration->value)});
    }
}

void declarations_reset(struct declaration_store *store, struct arena *strings, bool quirks)
{
    store->heap = strings->heap;
    store->context = (struct value_context){strings, quirks};
    store->blocks.count = store->late.count = 0;
    if (!(store->stamp += 1ULL << 32))
        store->known.count = 0;
    definitions_reset(&store->variables, strings->heap);
}

/* Parses a declaration into `known`. One that is not a patch is added to the block instead, and
 * then the result is false. */
static ALWAYS_INLINE bool learn_declaration(struct declaration_store *store, uint32_t block,
                                            slice text, struct marks marks,
                                            struct known_declaration *known)
{
    struct declaration declaration;
    split_declaration(text, marks, &declaration);
    enum property property = declaration.property;
    if (UNLIKELY(property && (property < FIRST_STYLE_PROPERTY || property >= PROPERTY_ALL ||
                              (marks.has_function && (next_variable(declaration.value) ||
                                                      is_attribute_value(declaration.value)))))) {
        add_other_declaration(store, block, &declaration, marks.has_function);
        return false;
    }
    known->text = text.data;
    known->stamped_length = store->stamp | text.length;
    if (property && parse_property(property, declaration.value, store->context, &known->patch)) {
        known->is_important = declaration.is_important;
        known->is_plain = !(declaration.is_important | known->patch.inherit);
    } else {
        known->patch = (struct word_patch){0};
        known->is_important = false;
        known->is_plain = true;
    }
    return true;
}

uint32_t parse_declarations(struct declaration_store *store, slice text)
{
    if (UNLIKELY(!store->known.count))
        ARRAY_ZERO(store->heap, store->known, KNOWN_DECLARATIONS);
    uint32_t number = add_block(store);
    struct declarations *block = block_numbered(store, number);
    uint64_t merged = 0;
    for (const char *p = text.data, *end = slice_end(text);
         p < end && (p = css_skip_space(p, end)) < end;) {
        const char *stop = scan(p, end, test_declaration_end);
        struct marks marks = {0};
        if (UNLIKELY(*stop != ';' && stop < end))
            stop = find_declaration_end(p, stop, end, &marks);
        slice own = slice_between(p, stop);
        p = stop + !marks.has_braces;
        if (UNLIKELY(own.length < sizeof "--a:" - 1))
            continue;
        struct known_declaration *known =
            &store->known.items[sample_hash(own) % KNOWN_DECLARATIONS];
        if ((SHORTCUTS && known->stamped_length == (store->stamp | own.length) &&
             padded_equal((slice){known->text, own.length}, own)) ||
            learn_declaration(store, number, own, marks, known)) {
            if (LIKELY(known->is_plain && !block->first_late)) {
                merge_patch(&block->patch, &known->patch);
                merged |= known->patch.mask;
                continue;
            }
            merge_declaration(store, number, &known->patch, known->is_important);
        }
        block = block_numbered(store, number);
        merged = true;
    }
    if (merged)
        return number;
    store->blocks.count--;
    return 0;
}
