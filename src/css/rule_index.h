/* Rules, each filed under one trait that it needs in the element or in an ancestor. */
#ifndef CSS_RULE_INDEX_H
#define CSS_RULE_INDEX_H

#include "css/selector.h"

/* A Bloom filter of ancestors' traits. It is exact until more than 128 are asked for. */
struct ancestor_filter {
    uint64_t bits[2];
};

/* One selector of a list. Rules are numbered from 1, so that 0 ends a chain. */
struct rule {
    struct ancestor_filter ancestors; /* that it needs */
    uint32_t key;                     /* a trait that the element needs, or 0 */
    uint32_t next;                    /* the one filed before it */
    uint32_t selector, body;
};

struct rule_chain {
    uint32_t first, length;
};

struct trait_rules {
    /* A sheet may have thousands of rules like ".menu a". Most of them are filed for what is
     * `inside` the ancestor, so that no other "a" meets them. */
    struct rule_chain own, inside;
    bool is_tree;
    uint32_t filter_bit; /* from 1; 0 where no rule needs it in an ancestor */
};

struct rule_index {
    ARRAY(struct rule) rules;
    ARRAY(struct trait_rules) by_trait; /* 0 has the rules for any element */
    uint32_t filter_bits;
};

static inline void rule_index_reset(struct rule_index *index)
{
    index->rules.count = index->by_trait.count = index->filter_bits = 0;
}

static inline void filter_add(struct ancestor_filter *filter, uint32_t bit)
{
    filter->bits[bit / 64 % 2] |= 1ULL << bit % 64;
}

/* Gives each trait that is numbered by now its place in `by_trait`. */
PRIVATE void cover_traits(struct rule_index *index, const struct traits *traits);
PRIVATE void file_rules(struct rule_index *index, const struct selectors *selectors, uint32_t list,
                        uint32_t body, uint32_t tree);

#endif
