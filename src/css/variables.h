/* Custom properties and var(). Bindings form a stack that follows the walk over the document. */
#ifndef CSS_VARIABLES_H
#define CSS_VARIABLES_H

#include "base/names.h"
#include "css/lexer.h"

struct binding {
    slice value;
    uint32_t name;
    uint32_t hidden;    /* 1 + the index of the binding of that name before it, or 0 */
    uint32_t scope_end; /* the bindings that its own var()s can see */
};

struct variables {
    struct arena *strings;
    struct names names;
    index_array latest; /* by name: 1 + the index of its binding, or 0 */
    ARRAY(struct binding) bindings;
    byte_array substituted;
};

PRIVATE void variables_reset(struct variables *variables, struct arena *strings);
PRIVATE void bind_variable(struct variables *variables, slice name, slice value);

/* Ends the bindings of one element, which began at `first`. */
PRIVATE void seal_variables(struct variables *variables, size_t first);
PRIVATE void unbind_variables(struct variables *variables, size_t count);

/* The value with every var() replaced, until the next call. Empty where that fails. */
PRIVATE slice substitute_variables(struct variables *variables, slice value);

#endif
