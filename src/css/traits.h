/* A trait is a tag, class, id or attribute test that some selector asks for. Traits are numbered
 * from 1 as selectors are read, and an element is looked at once, for the set of those it has. */
#ifndef CSS_TRAITS_H
#define CSS_TRAITS_H

#include "css/pairs.h"
#include "html/attributes.h"

/* The value says how rare it is. */
enum trait_sort { TRAIT_TAG = 0, TRAIT_ATTRIBUTE = 1, TRAIT_CLASS = 2, TRAIT_ID = 3 };

struct attribute_test {
    slice value;
    uint32_t trait, attribute; /* an index into `tested` */
    uint32_t next;             /* tests are numbered from 1, and chained */
    char comparison;           /* the "~" of "~=", or NUL where any value will do */
    bool ignores_case;
};

struct tested_attribute {
    uint32_t tests;     /* the latest, but for those with "=" */
    uint32_t last_look; /* in which it was found: of two with one name, the first counts */
    bool has_equalities;
};

struct class_list {
    uint32_t start, length, set;
};

/* Names, each with a number that is 0 until it is set. */
struct name_map {
    struct names names;
    index_array numbers;
};

/* A set is 0 if it is empty, or else the number of a pair: a smaller set, and one more trait.
 * The set of one trait has that trait's number. */
struct traits {
    struct heap *heap;
    struct document *document; /* may be NULL until traits_finish() */
    uint32_t count;
    index_array by_tag;
    struct name_map other_tags, classes, ids, test_texts;
    ARRAY(struct attribute_test) tests;
    ARRAY(struct tested_attribute) tested; /* by enum attribute_name, and then the others */
    struct names other_attributes;
    /* The latest test with "=" for each value. A page builder may write one for each element. */
    struct name_map equalities;
    uint64_t other_lengths; /* bit n % 64 for each name of n bytes in `other_attributes` */
    uint64_t attributes;    /* HAS() bits of those that can give a trait */

    /* By value, where there are shadow trees: what a host or a shadow root has for being one. */
    index_array tree_traits;

    uint32_t looks; /* at the other attributes of an element */
    struct pairs sets;
    ARRAY(uint64_t) summaries;            /* by set: the trait_bit() of each */
    index_array sets_by_value;            /* 1 + the set, or 0 until it is asked for */
    ARRAY(struct class_list) class_lists; /* those seen lately */
};

static inline uint64_t trait_bit(uint32_t trait)
{
    return 1ULL << trait % 64;
}

PRIVATE void traits_reset(struct traits *traits, struct heap *heap, struct document *document,
                          bool quirks);

PRIVATE uint32_t tag_trait(struct traits *traits, slice name);
PRIVATE uint32_t name_trait(struct traits *traits, enum trait_sort sort, slice name);

/* `text` is the test as it is written, by which it is known again. */
PRIVATE uint32_t attribute_trait(struct traits *traits, slice text, slice name,
                                 struct attribute_test test);

/* A shadow tree is known by the trait that its root has, and its host has the one before. Trees
 * with the same sheets may be one. The document's own tree is 0. */
PRIVATE uint32_t new_tree(struct traits *traits);
PRIVATE void add_shadow_root(struct traits *traits, uint32_t root, uint32_t tree);

static inline uint32_t host_trait(uint32_t tree)
{
    return tree - 1;
}

/* Ends the numbering, and starts on a document's elements. What follows is for after it. */
PRIVATE void traits_finish(struct traits *traits, struct document *document);

/* Neither is 0. */
PRIVATE uint32_t larger_set(struct traits *traits, uint32_t set, uint32_t trait);

PRIVATE uint32_t attribute_traits(struct traits *traits, const struct element *element);
PRIVATE bool value_passes(struct guard *guard, slice value, const struct attribute_test *test);

static inline uint32_t set_with(struct traits *traits, uint32_t set, uint32_t trait)
{
    return set && trait ? larger_set(traits, set, trait) : set | trait;
}

static ALWAYS_INLINE uint32_t traits_of_loaded(struct traits *traits, const struct element *element)
{
    uint32_t set = traits->by_tag.items[element->tag & TAG_NAME_MASK];
    if (element->present & traits->attributes)
        set = set_with(traits, attribute_traits(traits, element), set);
    if (UNLIKELY(traits->tree_traits.count))
        set = set_with(traits, set, traits->tree_traits.items[element->index]);
    traits->sets_by_value.items[element->index] = set + 1;
    return set;
}

PRIVATE uint32_t find_traits(struct traits *traits, uint32_t index);

static inline uint32_t traits_of(struct traits *traits, uint32_t element)
{
    uint32_t known = traits->sets_by_value.items[element];
    return known ? known - 1 : find_traits(traits, element);
}

static inline bool set_has(const struct traits *traits, uint32_t set, uint32_t trait)
{
    for (; traits->summaries.items[set] & trait_bit(trait);
         set = pair_at(&traits->sets, set).first) {
        if (pair_at(&traits->sets, set).second == trait)
            return true;
        spend(traits->heap->guard, COST_SELECTOR_STEP);
    }
    return false;
}

#endif
