/* Custom properties and var(). Nothing is copied for an element: its scope only names the blocks
 * that define variables for it, and a variable is looked for where it is used. */
#ifndef CSS_VARIABLES_H
#define CSS_VARIABLES_H

#include "base/names.h"
#include "css/lexer.h"

struct definition {
    slice name, value;
    uint32_t block, hash;
};

/* The custom properties of all blocks, by block and name. */
struct definitions {
    struct heap *heap;
    ARRAY(struct definition) list;
    index_array slots;
    ARRAY(uint64_t) blocks; /* by a name's hash: bit n % 64 for each block n that may define it */
    size_t indexed;         /* how many of the list are in the slots */
};

static inline void definitions_reset(struct definitions *definitions, struct heap *heap)
{
    definitions->heap = heap;
    definitions->list.count = definitions->slots.count = definitions->indexed = 0;
}

PRIVATE void define_variable(struct definitions *definitions, uint32_t block, slice name,
                             slice value);

/* A block, and all that are weaker or further out. Scopes are numbered from 1; 0 has nothing. */
struct scope {
    uint32_t block, outer;
    bool ends_element; /* it is the strongest of an element's, so their var()s start here */
};

struct variables {
    struct definitions *definitions;
    struct arena *strings;
    ARRAY(struct scope) scopes;
    index_array recent; /* scopes by hash, so that like elements have one scope */
    byte_array substituted;
};

static inline void variables_reset(struct variables *variables, struct definitions *definitions,
                                   struct arena *strings)
{
    variables->definitions = definitions;
    variables->strings = strings;
    variables->scopes.count = variables->recent.count = 0;
}

/* The scope of an element inside `outer`, from its blocks, weakest first. */
PRIVATE uint32_t enter_scope(struct variables *variables, uint32_t outer, const uint32_t *blocks,
                             size_t count);

/* Where the first "var(" starts, or NULL. */
PRIVATE const char *next_variable(slice text);

/* The value with every var() replaced, until the next call. Empty where that fails. */
PRIVATE slice substitute_variables(struct variables *variables, uint32_t scope, slice value);

#endif
