/* A computed style, whose members come from properties.def, and the patches that change one. */
#ifndef CSS_STYLE_H
#define CSS_STYLE_H

#include "base/vector.h"
#include "css/style_values.h"

#define TEXT
#define SETS(first, last)
#define EVERY_OTHER(first, last)
#define X(identifier, name, parser, sets) sets

#define FIELD(type, member, inheritance) type member;
struct style_members {
#include "css/properties.def"
};
enum { STYLE_SIZE = (sizeof(struct style_members) + VEC_SIZE - 1) / VEC_SIZE * VEC_SIZE };

struct style {
    union {
        struct {
#include "css/properties.def"
        };
        uint64_t words[STYLE_SIZE / sizeof(uint64_t)];
        char bytes[STYLE_SIZE];
    };
};
#undef FIELD

/* All bits are set in the members that a child takes from its parent. */
enum { OWN, INHERITED };
#define FIELD(type, member, inheritance) .member = (type) - (inheritance),
static const struct style inherited_members = {
#include "css/properties.def"
};
#undef FIELD

#define FIELD(type, member, inheritance)                                              \
    _Static_assert((inheritance) == OWN || offsetof(struct style, member) < VEC_SIZE, \
                   "inherit_style() looks at one vector");
#include "css/properties.def"
#undef FIELD

#undef X
#undef EVERY_OTHER
#undef SETS
#undef TEXT

/* Declarations, merged: a bit in `mask` becomes that of `value`. */
struct patch {
    struct style mask, value;
};

/* One declaration. A bit in `mask` becomes that of `value`, or the parent's if it is in `inherit`,
 * or the built-in default's (`revert`) if it is set in both. */
struct word_patch {
    uint64_t mask, value, inherit;
    size_t word;
};

static inline uint64_t choose_bits(uint64_t mask, uint64_t where_set, uint64_t elsewhere)
{
    return elsewhere ^ ((elsewhere ^ where_set) & mask);
}

static inline vec choose_lanes(vec mask, vec where_set, vec elsewhere)
{
    return vec_or(vec_and(mask, where_set), vec_but_not(elsewhere, mask));
}

/* Makes `patch` do what it did and then what `later` does, which inherits nothing. */
static inline void merge_patch(struct patch *patch, const struct word_patch *later)
{
    size_t i = later->word;
    patch->mask.words[i] |= later->mask;
    patch->value.words[i] = choose_bits(later->mask, later->value, patch->value.words[i]);
}

static inline void apply_patch(struct style *style, const struct patch *patch)
{
    for (size_t i = 0; i < STYLE_SIZE; i += VEC_SIZE)
        vec_store(style->bytes + i,
                  choose_lanes(vec_load(patch->mask.bytes + i), vec_load(patch->value.bytes + i),
                               vec_load(style->bytes + i)));
}

static inline void apply_word_patch(struct style *style, const struct word_patch *patch,
                                    const struct style *parent, const struct style *built_in)
{
    size_t i = patch->word;
    uint64_t borrowed = choose_bits(patch->value, built_in->words[i], parent->words[i]);
    style->words[i] = choose_bits(patch->mask, choose_bits(patch->inherit, borrowed, patch->value),
                                  style->words[i]);
}

/* The parent's inherited members, but for those in `replaced`, and then those of `own`. */
static inline void inherit_style(struct style *style, const struct style *parent,
                                 const struct style *replaced, const struct style *own)
{
    vec kept = vec_but_not(vec_load(inherited_members.bytes), vec_load(replaced->bytes));
    vec_store(style->bytes, vec_or(vec_and(vec_load(parent->bytes), kept), vec_load(own->bytes)));
    for (size_t i = VEC_SIZE; i < STYLE_SIZE; i += VEC_SIZE)
        vec_store(style->bytes + i, vec_load(own->bytes + i));
}

static const struct style initial_style = {0};

/* `members` is a constant with the bits in question set, so this reads only the words with some. */
static ALWAYS_INLINE uint64_t bits_among(const struct style *style, const struct style *members)
{
    uint64_t found = 0;
#pragma GCC unroll 16
    for (size_t i = 0; i < COUNT_OF(style->words); i++)
        found |= style->words[i] & members->words[i];
    return found;
}

/* Each is 0 where no border is drawn there. */
#define BORDER_PIXELS(style, side) \
    border_pixels((style)->side##_border_width, (style)->has_##side##_border_style)

static inline unsigned border_pixels(uint8_t width, bool has_style)
{
    return !has_style ? 0 : width == BORDER_MEDIUM ? BORDER_MEDIUM_PIXELS : width - 1U;
}

static inline bool is_out_of_flow(const struct style *style)
{
    return style->floats | style->position;
}

#endif
