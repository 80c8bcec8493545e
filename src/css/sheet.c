/* Reads a style sheet's rules and at-rules (CSS Syntax 3, section 5), nested ones too. */
#include "css/sheet.h"

struct sheet_reader {
    struct sheet *sheet;
    const char *end;
    uint32_t owner;
    bool is_users;
    slice bad; /* the first selectors that are invalid */
};

void sheet_start(struct sheet *sheet, struct arena *strings, struct document *document,
                 struct declaration_store *store)
{
    sheet->store = store;
    sheet->bodies.count = 0;
    selectors_reset(&sheet->selectors, strings, document);
    rule_index_reset(&sheet->index);
    layers_reset(&sheet->layers, strings->heap);
}

static void add_style_rule(struct sheet *sheet, uint32_t list, struct rule_body body)
{
    *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->bodies) = body;
    file_rules(&sheet->index, &sheet->selectors, list, (uint32_t)sheet->bodies.count - 1);
}

static void add_declarations(const struct sheet_reader *reader, const struct rule_group *group,
                             slice text)
{
    const struct selector_context *context = &group->context;
    if (text.length)
        add_style_rule(reader->sheet,
                       context->is_nested ? context->parent.first : context->roots.first,
                       (struct rule_body){text, NOT_PARSED, NOT_PARSED, group->layer, 0,
                                          reader->is_users, group->is_doubtful});
}

static bool read_selectors(struct sheet_reader *reader, slice text,
                           const struct selector_context *context, struct selector_list *list)
{
    bool is_valid = parse_selectors(&reader->sheet->selectors, text, context, list);
    if (!is_valid && !reader->bad.data)
        reader->bad = slice_trim(text);
    return is_valid;
}

/* Returns whether its block has to be read, for the rules nested in it. */
static bool read_style_rule(struct sheet_reader *reader, slice selectors, slice block,
                            struct rule_group *group)
{
    struct selectors *all = &reader->sheet->selectors;
    struct selector_list list;
    if (!selectors_may_match(&all->used, selectors) ||
        !read_selectors(reader, selectors, &group->context, &list) ||
        (!list.first && all->traits.document))
        return false;
    group->context.parent = list;
    group->context.is_nested = true;
    if (scan_for(block.data, slice_end(block), '{') < slice_end(block)) {
        /* It has been searched for its end, and will be again for each level. */
        spend(all->strings->heap->guard, COST_SELECTOR_STEP * block.length);
        return true;
    }
    add_declarations(reader, group, block);
    return false;
}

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
        .roots = roots, .is_scoped = true, .is_strict = context->is_strict};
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

/* From after the "@". Returns whether its block, if it has one, has to be read. */
static bool read_at_rule(struct sheet_reader *reader, slice prelude, struct rule_group *group)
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

/* Also skips the "<!--" and "-->" that hide a sheet from old browsers. */
static const char *skip_between_rules(const char *p, const char *end)
{
    for (;;) {
        p = css_skip_space(p, end);
        slice rest = slice_between(p, end);
        if (!SLICE_STARTS(rest, "<!--") && !SLICE_STARTS(rest, "-->"))
            return p;
        p += *p == '<' ? 4 : 3;
    }
}

/* Takes the declarations that stand before the next nested rule, or the end of the block. */
static const char *read_bare_declarations(const struct sheet_reader *reader,
                                          const struct rule_group *group, const char *first)
{
    const char *end = reader->end, *start = first;
    while (start < end && *start != '@') {
        const char *p = css_find_statement_end(start, end);
        while (p < end && *p == '{' && SLICE_STARTS(slice_between(start, p), "--"))
            p = css_find_statement_end(css_skip_nested(p, end, p), end);
        if (p < end && *p == '{')
            break;
        start = p < end && *p == ';' ? css_skip_space(p + 1, end) : p;
        if (start == p)
            break;
    }
    add_declarations(reader, group, slice_between(first, start));
    return start;
}

/* Reads one rule, or as far as the start of its block, where that opens a group. */
static const char *read_rule(struct sheet_reader *reader, const char *start)
{
    struct sheet *sheet = reader->sheet;
    struct rule_group group = ARRAY_LAST(sheet->groups);
    const char *end = reader->end, *p = css_find_statement_end(start, end);
    /* Only its block ends a style rule, and a "}" that closes nothing is part of any. */
    while (p < end && (*p == ';' ? *start != '@' : *p == '}' && sheet->groups.count == 1))
        p = css_find_statement_end(p + 1, end);
    slice prelude = slice_between(start, p);
    bool opens_group = *start == '@' && read_at_rule(reader, slice_from(prelude, 1), &group);
    if (p == end || *p != '{') {
        if (*start != '@' && !reader->bad.data)
            reader->bad = slice_trim(prelude);
        return p + (p < end && *p == ';');
    }
    if (!opens_group) {
        const char *closer = css_find_closer(p, end, p);
        if (*start == '@' ||
            !read_style_rule(reader, prelude, slice_between(p + 1, closer), &group))
            return MIN(closer + 1, end);
    }
    spend(sheet->selectors.strings->heap->guard, COST_OUTPUT_BYTE * sizeof group);
    *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->groups) = group;
    return p + 1;
}

static void read_rules(struct sheet_reader *reader, slice css, uint32_t layer)
{
    struct sheet *sheet = reader->sheet;
    const char *p = css.data, *end = reader->end = slice_end(css);
    sheet->groups.count = 0;
    *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->groups) =
        (struct rule_group){.context.is_strict = reader->is_users, .layer = layer};
    while (p < end) {
        const struct rule_group *group = &ARRAY_LAST(sheet->groups);
        p = skip_between_rules(p, end);
        if (group->context.is_nested || group->context.is_scoped)
            p = read_bare_declarations(reader, group, p);
        if (p < end && *p == '}' && sheet->groups.count > 1) {
            sheet->groups.count--;
            p++;
        } else if (p < end) {
            p = read_rule(reader, p);
        }
    }
}

void sheet_read_document_css(struct sheet *sheet, slice css, uint32_t layer, uint32_t owner)
{
    read_rules(&(struct sheet_reader){.sheet = sheet, .owner = owner}, css, layer);
}

/* Returns the selectors that are bad, or else a slice without data. */
static slice read_user_text(struct sheet *sheet, struct user_text text, uint32_t layer)
{
    struct sheet_reader reader = {.sheet = sheet, .is_users = true};
    struct selector_list list;
    if (!text.label)
        read_rules(&reader, text.text, layer);
    else if (read_selectors(&reader, text.text, &(struct selector_context){.is_strict = true},
                            &list))
        add_style_rule(sheet, list.first,
                       (struct rule_body){.layer = layer, .label = text.label, .is_users = true});
    return reader.bad;
}

void sheet_read_user_texts(struct sheet *sheet, const struct sheet *user)
{
    uint32_t layer = anonymous_layer(&sheet->layers, 0);
    for (size_t i = 0; i < user->user_texts.count; i++)
        read_user_text(sheet, user->user_texts.items[i], layer);
}

void sheet_for_user(struct sheet *sheet, struct arena *strings)
{
    sheet->selectors.strings = strings;
}

void sheet_reset(struct sheet *sheet, struct arena *strings, bool quirks)
{
    (void)quirks;
    sheet_for_user(sheet, strings);
}

static bool keep_user_text(struct sheet *sheet, struct user_text text, slice *bad)
{
    sheet_start(sheet, sheet->selectors.strings, NULL, NULL);
    *bad = read_user_text(sheet, text, 0);
    if (!bad->data)
        *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->user_texts) = text;
    return !bad->data;
}

bool sheet_add_user_css(struct sheet *sheet, slice css, slice *bad)
{
    return keep_user_text(sheet, (struct user_text){css, 0}, bad);
}

bool sheet_add_label(struct sheet *sheet, slice selectors, uint64_t labels)
{
    slice bad;
    return keep_user_text(
        sheet, (struct user_text){selectors, (uint8_t)(1 + __builtin_ctzll(labels))}, &bad);
}
