/* CSS Custom Properties 1. A value that expands too deep or too far is invalid, as a cycle is. */
#include "css/variables.h"

enum { DEEPEST_VARIABLE = 32, MOST_SUBSTITUTIONS = 256, LONGEST_SUBSTITUTION = 1 << 14 };

void variables_reset(struct variables *variables, struct arena *strings)
{
    variables->strings = strings;
    variables->latest.count = variables->bindings.count = 0;
    names_reset(&variables->names, strings->heap, false);
}

void bind_variable(struct variables *variables, slice name, slice value)
{
    struct heap *heap = variables->strings->heap;
    spend(heap->guard, COST_RUN + name.length);
    value = slice_trim(value);
    if (SLICE_IS(value, "inherit") || SLICE_IS(value, "unset"))
        return;
    uint32_t number = names_add(&variables->names, name) - 1;
    if (number == variables->latest.count)
        *ARRAY_PUSH(heap, variables->latest) = 0;
    *ARRAY_PUSH(heap, variables->bindings) =
        (struct binding){value, number, variables->latest.items[number], 0};
    variables->latest.items[number] = (uint32_t)variables->bindings.count;
}

void seal_variables(struct variables *variables, size_t first)
{
    for (size_t i = first; i < variables->bindings.count; i++)
        variables->bindings.items[i].scope_end = (uint32_t)variables->bindings.count;
}

void unbind_variables(struct variables *variables, size_t count)
{
    for (; variables->bindings.count > count; variables->bindings.count--)
        variables->latest.items[ARRAY_LAST(variables->bindings).name] =
            ARRAY_LAST(variables->bindings).hidden;
}

static const struct binding *find_binding(const struct variables *variables, slice name,
                                          size_t scope_end)
{
    uint32_t number = names_find(&variables->names, name, name_hash(name));
    uint32_t latest = number ? variables->latest.items[number - 1] : 0;
    for (; latest > scope_end; latest = variables->bindings.items[latest - 1].hidden)
        spend(variables->strings->heap->guard, COST_STEP);
    const struct binding *binding = latest ? &variables->bindings.items[latest - 1] : NULL;
    return binding && !SLICE_IS(binding->value, "initial") ? binding : NULL;
}

/* Text that is being copied out, with what to use in its place if it turns out invalid. */
struct expansion {
    slice rest, fallback;
    size_t scope_end, output_start;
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
    const struct binding *binding =
        lexer.token.kind == CSS_IDENT ? find_binding(variables, lexer.token.text, outer->scope_end)
                                      : NULL;
    css_advance(&lexer);
    *inner = (struct expansion){.output_start = variables->substituted.count};
    if (lexer.token.delimiter == ',')
        inner->fallback = slice_between(lexer.position, lexer.end);
    if (binding) {
        inner->rest = binding->value;
        inner->scope_end = binding->scope_end;
    }
}

slice substitute_variables(struct variables *variables, slice value)
{
    struct heap *heap = variables->strings->heap;
    byte_array *out = &variables->substituted;
    struct expansion stack[DEEPEST_VARIABLE] = {
        {.rest = value, .scope_end = variables->bindings.count}};
    out->count = 0;
    for (size_t depth = 1, opened = 0;
         depth && opened < MOST_SUBSTITUTIONS && out->count < LONGEST_SUBSTITUTION;) {
        struct expansion *top = &stack[depth - 1];
        if (!top->rest.data) {
            out->count = top->output_start;
            if (top->fallback.data)
                *top = (struct expansion){top->fallback, {0}, top[-1].scope_end, out->count};
            else if (--depth)
                top[-1].rest.data = NULL;
            continue;
        }
        spend(heap->guard, COST_RUN + top->rest.length);
        const char *use = slice_find(top->rest, SLICE("var(")), *end = slice_end(top->rest);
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
