/* @layer, @scope, @property and the conditional rules. */
#include "css/at_rules.h"

/* Declares each of "a, b.c". Returns the last, or a new one where there is no name. */
static uint32_t declare_layers(struct layers *layers, struct css_lexer *lexer, uint32_t outer)
{
    uint32_t layer = outer;
    if (css_at_end(lexer))
        return anonymous_layer(layers, outer);
    for (; !css_at_end(lexer); css_advance(lexer)) {
        if (lexer->token.kind == CSS_IDENT)
            layer = named_layer(layers, layer, lexer->token.text);
        else if (lexer->token.delimiter == ',')
            layer = outer;
    }
    return layer;
}

/* "(roots) to (limits)". Without roots, it is the style element's parent. */
static bool read_scope(struct sheet_reader *reader, struct css_lexer *lexer,
                       struct selector_context *context)
{
    struct selectors *selectors = &reader->sheet->selectors;
    struct selector_list roots, limits = {0};
    if (lexer->token.kind == CSS_PARENTHESES) {
        if (!read_selectors(reader, lexer->token.inside, context, &roots))
            return false;
        css_advance(lexer);
    } else if (reader->owner) {
        roots =
            select_element(selectors, value_at(selectors->traits.document, reader->owner)->parent);
    } else {
        read_selectors(reader, SLICE(":root"), &(struct selector_context){0}, &roots);
    }
    *context = (struct selector_context){
        .roots = roots, .tree = context->tree, .is_scoped = true, .is_strict = context->is_strict};
    if (css_take_name(lexer, "to")) {
        if (lexer->token.kind != CSS_PARENTHESES ||
            !read_selectors(reader, lexer->token.inside, context, &limits))
            return false;
        css_advance(lexer);
    }
    context->limits = limits.first;
    context->roots.depth = MAX(roots.depth, limits.depth);
    context->roots.has_unknown |= limits.has_unknown;
    return css_at_end(lexer);
}

bool read_at_rule(struct sheet_reader *reader, slice prelude, struct rule_group *group)
{
    struct arena *strings = reader->sheet->selectors.strings;
    slice name =
        slice_between(prelude.data, scan(prelude.data, slice_end(prelude), test_not_name_byte));
    slice rest = slice_from(prelude, name.length);
    if (SLICE_IS(name, "layer") || SLICE_IS(name, "scope")) {
        struct css_lexer lexer;
        css_start(&lexer, rest, strings);
        if (SLICE_IS(name, "scope"))
            return read_scope(reader, &lexer, &group->context);
        group->layer = declare_layers(&reader->sheet->layers, &lexer, group->layer);
        return true;
    }
    enum verdict verdict = SLICE_IS(name, "media")       ? judge_media(rest, strings)
                           : SLICE_IS(name, "supports")  ? judge_supports(rest, strings)
                           : SLICE_IS(name, "container") ? judge_container(rest, strings)
                                                         : VERDICT_NO;
    group->is_doubtful |= verdict == VERDICT_MAYBE;
    return verdict != VERDICT_NO;
}

void read_initial_value(struct sheet *sheet, slice name, slice block)
{
    struct heap *heap = sheet->selectors.strings->heap;
    name = slice_trim(name);
    for (const char *p = block.data, *end = slice_end(block); p < end; p++) {
        const char *start = css_skip_space(p, end);
        slice declaration = slice_between(start, p = css_find_statement_end(start, end));
        if (SLICE_STARTS(name, "--") && !contains(name, test_not_name_byte) &&
            slice_take(&declaration, SLICE("initial-value"))) {
            bytes_append(heap, &sheet->initial_values, name);
            bytes_append(heap, &sheet->initial_values, declaration);
            bytes_append(heap, &sheet->initial_values, SLICE(";"));
            return;
        }
    }
}
