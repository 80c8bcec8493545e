/* CSS Custom Properties 1. A value that expands too deep or too far is invalid, as a cycle is. */
#include "css/variables.h"

enum { DEEPEST_VARIABLE = 32, MOST_SUBSTITUTIONS = 256, LONGEST_SUBSTITUTION = 1 << 14 };

enum { RECENT_SCOPES = 256, FEWEST_DEFINITION_SLOTS = 64, SLOTS_PER_FILTER = 4 };

void define_variable(struct definitions *definitions, uint32_t block, slice name, slice value)
{
    *ARRAY_PUSH(definitions->heap, definitions->list) = (struct definition){name, value, block, 0};
}

static uint32_t *definition_slot(const struct definitions *definitions, uint32_t block, slice name,
                                 uint32_t hash)
{
    size_t mask = definitions->slots.count - 1;
    for (size_t i = (size_t)hash_mix(hash, block) & mask;; i = (i + 1) & mask) {
        uint32_t *slot = &definitions->slots.items[i];
        spend(definitions->heap->guard, COST_SELECTOR_STEP);
        if (!*slot)
            return slot;
        const struct definition *known = &definitions->list.items[*slot - 1];
        if (known->hash == hash && known->block == block && padded_equal(known->name, name))
            return slot;
    }
}

static uint64_t *defining_blocks(const struct definitions *definitions, uint32_t hash)
{
    return &definitions->blocks.items[hash & (definitions->blocks.count - 1)];
}

/* This waits for the first var() that is read, since most pages define far more than they use. */
static void index_definitions(struct definitions *definitions)
{
    if (definitions->slots.count < 2 * definitions->list.count) {
        size_t count = FEWEST_DEFINITION_SLOTS;
        while (count < 4 * definitions->list.count)
            count *= 2;
        ARRAY_ZERO(definitions->heap, definitions->slots, count);
        ARRAY_ZERO(definitions->heap, definitions->blocks, count / SLOTS_PER_FILTER);
        definitions->indexed = 0;
    }
    for (; definitions->indexed < definitions->list.count; definitions->indexed++) {
        struct definition *own = &definitions->list.items[definitions->indexed];
        own->hash = name_hash(own->name);
        own->value = slice_trim(own->value);
        *defining_blocks(definitions, own->hash) |= 1ULL << own->block % 64;
        *definition_slot(definitions, own->block, own->name, own->hash) =
            (uint32_t)definitions->indexed + 1;
    }
}

static const struct scope *scope_numbered(const struct variables *variables, uint32_t number)
{
    return &variables->scopes.items[number - 1];
}

/* A rule for "*" defines its variables anew on every element, which changes none of them. */
static bool repeats_scope(const struct variables *variables, uint32_t number,
                          const uint32_t *blocks, size_t count)
{
    for (size_t i = count; i--; number = scope_numbered(variables, number)->outer)
        if (!number || scope_numbered(variables, number)->block != blocks[i] ||
            scope_numbered(variables, number)->ends_element != (i + 1 == count))
            return false;
    return true;
}

uint32_t enter_scope(struct variables *variables, uint32_t outer, const uint32_t *blocks,
                     size_t count)
{
    struct heap *heap = variables->strings->heap;
    if (repeats_scope(variables, outer, blocks, count))
        return outer;
    if (!variables->recent.count)
        ARRAY_ZERO(heap, variables->recent, RECENT_SCOPES);
    for (size_t i = 0; i < count; i++) {
        struct scope scope = {blocks[i], outer, i + 1 == count};
        uint32_t *recent =
            &variables->recent.items[hash_mix(outer, (uint64_t)scope.block << 20) % RECENT_SCOPES];
        const struct scope *known = *recent ? scope_numbered(variables, *recent) : NULL;
        if (!known || known->block != scope.block || known->outer != outer ||
            known->ends_element != scope.ends_element) {
            spend(heap->guard, COST_OUTPUT_BYTE * sizeof scope);
            *ARRAY_PUSH(heap, variables->scopes) = scope;
            *recent = (uint32_t)variables->scopes.count;
        }
        outer = *recent;
    }
    return outer;
}

/* Without data where there is none. `scope` becomes that of the element which defines it. */
static slice find_variable(const struct variables *variables, slice name, uint32_t *scope)
{
    uint32_t hash = name_hash(name);
    index_definitions(variables->definitions);
    for (uint32_t number = *scope; number; number = scope_numbered(variables, number)->outer) {
        const struct scope *own = scope_numbered(variables, number);
        *scope = own->ends_element ? number : *scope;
        spend(variables->strings->heap->guard, 2 * COST_STEP);
        if (SHORTCUTS && !(*defining_blocks(variables->definitions, hash) >> own->block % 64 & 1))
            continue;
        uint32_t found = *definition_slot(variables->definitions, own->block, name, hash);
        slice value =
            found ? variables->definitions->list.items[found - 1].value : SLICE("inherit");
        if (!SLICE_IS(value, "inherit") && !SLICE_IS(value, "unset"))
            return SLICE_IS(value, "initial") ? (slice){0} : value;
    }
    return (slice){0};
}

/* Text that is being copied out, with what to use in its place if it turns out invalid. */
struct expansion {
    slice rest, fallback;
    uint32_t scope;
    size_t output_start;
};

/* Takes the var() at the start of `outer->rest`. `inner->rest` has no data for an unbound name. */
static void open_variable(const struct variables *variables, struct expansion *outer,
                          struct expansion *inner)
{
    struct css_lexer lexer;
    css_start(&lexer, outer->rest, variables->strings);
    outer->rest = slice_between(lexer.position, lexer.end);
    css_start(&lexer, lexer.token.kind == CSS_FUNCTION ? lexer.token.inside : padded_empty(),
              variables->strings);
    *inner =
        (struct expansion){.scope = outer->scope, .output_start = variables->substituted.count};
    if (lexer.token.kind == CSS_IDENT)
        inner->rest = find_variable(variables, lexer.token.text, &inner->scope);
    css_advance(&lexer);
    if (lexer.token.delimiter == ',')
        inner->fallback = slice_between(lexer.position, lexer.end);
}

const char *next_variable(slice text)
{
    const char *end = slice_end(text);
    for (const char *p = text.data; (p = scan_for(p, end, '(')) < end; p++)
        if (p - text.data >= 3 && SLICE_IS(slice_between(p - 3, p), "var"))
            return p - 3;
    return NULL;
}

slice substitute_variables(struct variables *variables, uint32_t scope, slice value)
{
    struct heap *heap = variables->strings->heap;
    byte_array *out = &variables->substituted;
    struct expansion stack[DEEPEST_VARIABLE];
    stack[0] = (struct expansion){.rest = value, .scope = scope};
    out->count = 0;
    for (size_t depth = 1, opened = 0;
         depth && opened < MOST_SUBSTITUTIONS && out->count < LONGEST_SUBSTITUTION;) {
        struct expansion *top = &stack[depth - 1];
        if (!top->rest.data) {
            out->count = top->output_start;
            if (top->fallback.data)
                *top = (struct expansion){top->fallback, {0}, top[-1].scope, out->count};
            else if (--depth)
                top[-1].rest.data = NULL;
            continue;
        }
        if (top->rest.length >= LONGEST_SUBSTITUTION)
            break;
        spend(heap->guard, COST_CLONED_VALUE + top->rest.length);
        const char *use = next_variable(top->rest), *end = slice_end(top->rest);
        bytes_append(heap, out, slice_between(top->rest.data, use ? use : end));
        bytes_append(heap, out, SLICE(" "));
        if (!use) {
            if (!--depth)
                return bytes_slice(out);
        } else if (depth == DEEPEST_VARIABLE) {
            top->rest.data = NULL;
        } else {
            top->rest = slice_between(use, end);
            open_variable(variables, top, &stack[depth++]);
            opened++;
        }
    }
    return padded_empty();
}
