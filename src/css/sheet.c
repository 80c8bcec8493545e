/* Reads a style sheet's rules (CSS Syntax 3, section 5), nested ones too. */
#include "css/at_rules.h"

void sheet_start(struct sheet *sheet, struct arena *strings, struct document *document, bool quirks)
{
    sheet->bodies.count = sheet->initial_values.count = 0;
    selectors_reset(&sheet->selectors, strings, document, quirks);
    rule_index_reset(&sheet->index);
    layers_reset(&sheet->layers, strings->heap);
}

/* Members are written in place: a struct that is put together and then copied stalls the processor.
 */
static struct rule_body *add_style_rule(const struct sheet_reader *reader,
                                        const struct rule_group *group, uint32_t list, slice text)
{
    struct sheet *sheet = reader->sheet;
    file_rules(&sheet->index, &sheet->selectors, list, (uint32_t)sheet->bodies.count,
               group->context.tree);
    struct rule_body *body = ARRAY_PUSH(sheet->selectors.strings->heap, sheet->bodies);
    body->text.data = text.data;
    body->text.length = text.length;
    body->layer = group->layer;
    body->tree = group->context.tree;
    body->roots = group->context.is_scoped ? group->context.roots.first : 0;
    body->label = 0;
    body->is_users = reader->is_users;
    body->is_doubtful = group->is_doubtful;
    return body;
}

static void add_declarations(const struct sheet_reader *reader, const struct rule_group *group,
                             uint32_t list, slice text)
{
    if (text.length)
        add_style_rule(reader, group, list, text);
}

static bool has_ampersand(struct sheet_reader *reader, slice block)
{
    if (reader->ampersand < block.data)
        reader->ampersand = scan_for(block.data, reader->end, '&');
    return reader->ampersand < slice_end(block);
}

/* Returns whether its block has to be read, for the rules nested in it. Then it sets `group`. */
static bool read_style_rule(struct sheet_reader *reader, slice selectors, slice block,
                            bool has_nested_rules, struct rule_group *group)
{
    struct selectors *all = &reader->sheet->selectors;
    struct selector_list list;
    /* Inside a rule that cannot match, ":not(&)" still can. And the user's rules are all checked.
     */
    bool is_needed = (has_nested_rules && has_ampersand(reader, block)) || !all->traits.document;
    if (!is_needed && all->used.count && !selectors_may_match(&all->used, selectors))
        return false;
    const struct rule_group *outer = &ARRAY_LAST(reader->sheet->groups);
    if (!read_selectors(reader, selectors, &outer->context, &list) || !(is_needed || list.first))
        return false;
    if (!has_nested_rules) {
        add_declarations(reader, outer, list.first, block);
        return false;
    }
    *group = *outer;
    group->context.parent = list;
    group->context.is_nested = true;
    /* It has been searched for its end, and will be again for each level. */
    spend(all->strings->heap->guard, COST_VISIT * block.length);
    return true;
}

/* Also skips the "<!--" and "-->" that hide a sheet from old browsers. */
static const char *skip_between_rules(const char *p, const char *end)
{
    for (;;) {
        p = css_skip_space(p, end);
        slice rest = slice_between(p, end);
        if (LIKELY(*p != '<' && *p != '-') ||
            (!SLICE_STARTS(rest, "<!--") && !SLICE_STARTS(rest, "-->")))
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
    const struct selector_context *context = &group->context;
    add_declarations(reader, group,
                     context->is_nested ? context->parent.first : context->roots.first,
                     slice_between(first, start));
    return start;
}

/* Reads one rule, or as far as the start of its block, where that opens a group. */
static const char *read_rule(struct sheet_reader *reader, const char *start)
{
    struct sheet *sheet = reader->sheet;
    struct rule_group group;
    const char *end = reader->end, *p = css_find_statement_end(start, end);
    /* Only its block ends a style rule, and a "}" that closes nothing is part of any. */
    while (p < end && (*p == ';' ? *start != '@' : *p == '}' && sheet->groups.count == 1))
        p = css_find_statement_end(p + 1, end);
    slice prelude = slice_between(start, p);
    if (*start == '@')
        group = ARRAY_LAST(sheet->groups);
    bool opens_group = *start == '@' && read_at_rule(reader, slice_from(prelude, 1), &group);
    if (p == end || *p != '{') {
        if (*start != '@' && !reader->bad.data)
            reader->bad = slice_trim(prelude);
        return p + (p < end && *p == ';');
    }
    if (!opens_group) {
        const char *closer = css_find_brace(p + 1, end);
        bool has_nested_rules = closer < end && *closer == '{';
        if (has_nested_rules)
            closer = css_find_closer(p, end, p);
        if (*start == '@' && SLICE_STARTS(prelude, "@property") && !reader->is_users)
            read_initial_value(sheet, slice_from(prelude, sizeof "@property" - 1),
                               slice_between(p + 1, closer));
        if (*start == '@' || !read_style_rule(reader, prelude, slice_between(p + 1, closer),
                                              has_nested_rules, &group))
            return MIN(closer + 1, end);
    }
    spend(sheet->selectors.strings->heap->guard, COST_OUTPUT_BYTE * sizeof group);
    *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->groups) = group;
    return p + 1;
}

static void read_rules(struct sheet_reader *reader, slice css, const struct rule_group *top)
{
    struct sheet *sheet = reader->sheet;
    const char *p = css.data, *end = reader->end = slice_end(css);
    reader->ampersand = p;
    sheet->groups.count = 0;
    *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->groups) = *top;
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

void sheet_read_document_css(struct sheet *sheet, slice css, const struct rule_group *group,
                             uint32_t owner)
{
    read_rules(&(struct sheet_reader){.sheet = sheet, .owner = owner}, css, group);
}

void sheet_add_initial_values(struct sheet *sheet, uint32_t layer)
{
    struct selector_list root;
    if (sheet->initial_values.count &&
        parse_selectors(&sheet->selectors, SLICE("html"), &(struct selector_context){0}, &root))
        add_declarations(&(struct sheet_reader){.sheet = sheet},
                         &(struct rule_group){.layer = layer}, root.first,
                         bytes_slice(&sheet->initial_values));
}

/* Returns the selectors that are bad, or else a slice without data. */
static slice read_user_text(struct sheet *sheet, struct user_text text, uint32_t layer)
{
    struct sheet_reader reader = {.sheet = sheet, .is_users = true};
    struct selector_list list;
    if (!text.label)
        read_rules(&reader, text.text,
                   &(struct rule_group){.context.is_strict = true, .layer = layer});
    else if (read_selectors(&reader, text.text, &(struct selector_context){.is_strict = true},
                            &list))
        add_style_rule(&reader, &(struct rule_group){.layer = layer}, list.first, padded_empty())
            ->label = text.label;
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

static bool keep_user_text(struct sheet *sheet, struct user_text text, slice *bad)
{
    sheet_start(sheet, sheet->selectors.strings, NULL, false);
    *bad = read_user_text(sheet, text, 0);
    if (!bad->data)
        *ARRAY_PUSH(sheet->selectors.strings->heap, sheet->user_texts) = text;
    sheet->texts_added += !bad->data;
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

void sheet_drop_label(struct sheet *sheet, unsigned label, size_t among)
{
    size_t kept = 0;
    for (size_t i = 0; i < sheet->user_texts.count; i++)
        if (i >= among || sheet->user_texts.items[i].label != 1 + label)
            sheet->user_texts.items[kept++] = sheet->user_texts.items[i];
    sheet->user_texts.count = kept;
}
