/* Reads a style sheet's rules and at-rules (CSS Syntax 3, section 5), and files the rules. */
#include "css/sheet.h"

#include "css/conditions.h"

enum { LAYER_SHIFT = 24, UNLAYERED = 255, DEEPEST_AT_RULE = 16, MENTION_WORDS = 64 };

enum sheet_pass { PASS_DOCUMENT, PASS_CHECK_USER, PASS_ADD_USER };

void sheet_reset(struct sheet *sheet, struct arena *strings, bool quirks)
{
    sheet->declarations.heap = strings->heap;
    sheet->declarations.context = (struct value_context){strings, quirks};
    sheet->declarations.blocks.count = sheet->declarations.late.count =
        sheet->declarations.known.count = 0;
    sheet->steps.count = sheet->rules.count = sheet->bodies.count = sheet->named.count = 0;
    sheet->by_tag.count = sheet->awake.count = sheet->used.count = 0;
    sheet->name_attributes = 0;
    sheet->has_other_tags = false;
    names_reset(&sheet->names, strings->heap, true);
    names_reset(&sheet->layers, strings->heap, false);
}

static struct name_buckets *buckets_for(struct sheet *sheet, slice name)
{
    ARRAY_RESERVE(sheet->declarations.heap, sheet->named, 1);
    uint32_t number = names_add(&sheet->names, name);
    if (number > sheet->named.count)
        sheet->named.items[sheet->named.count++] = (struct name_buckets){0};
    return &sheet->named.items[number - 1];
}

/* Returns the name's filter_hash(). */
static uint32_t mention_name(struct sheet *sheet, const struct step *step)
{
    uint32_t hash = filter_hash(step->name);
    name_filter_add(&sheet->mentions, hash);
    sheet->name_attributes |= step->kind == STEP_ID      ? HAS(ID)
                              : step->kind == STEP_CLASS ? HAS(CLASS)
                                                         : 0;
    sheet->has_other_tags |= step->kind == STEP_OTHER_TAG;
    return hash;
}

/* `ancestor` is an id or class that the rule may lie dormant under, or NULL. */
static void link_rule(struct sheet *sheet, struct rule rule, const struct step *key,
                      const struct step *ancestor)
{
    struct heap *heap = sheet->declarations.heap;
    uint32_t *bucket;

    if (!key || key->kind == STEP_TAG || key->kind == STEP_LINK) {
        rule.tag = (uint8_t)(!key ? TAG_UNKNOWN : key->kind == STEP_TAG ? key->tag : TAG_A);
        bucket = ancestor ? &buckets_for(sheet, ancestor->name)->dormant
                          : &sheet->by_tag.items[rule.tag];
    } else {
        struct name_buckets *buckets = buckets_for(sheet, key->name);
        mention_name(sheet, key);
        bucket = key->kind == STEP_CLASS ? &buckets->by_class
                 : key->kind == STEP_ID  ? &buckets->by_id
                                         : &buckets->by_tag;
    }
    rule.next = rule.next_dormant = *bucket;
    *ARRAY_PUSH(heap, sheet->rules) = rule;
    *bucket = (uint32_t)sheet->rules.count;
}

/* The rarer a thing is, the better it is to file a rule under. */
static int key_rank(const struct step *step)
{
    static const uint8_t ranks[STEP_NEVER + 1] = {
        [STEP_LINK] = 1, [STEP_TAG] = 2, [STEP_OTHER_TAG] = 2, [STEP_CLASS] = 3, [STEP_ID] = 4};
    return step ? ranks[step->kind] : 0;
}

static void file_rule(struct sheet *sheet, uint32_t selector, uint32_t layer)
{
    const struct step *end = &sheet->steps.items[selector], *key = NULL, *ancestor = NULL;
    struct rule rule = {.selector = selector,
                        .body = (uint32_t)sheet->bodies.count - 1,
                        .priority = layer << LAYER_SHIFT | end->specificity,
                        .pseudo = end->variant};
    enum step_kind combinator = STEP_END;
    for (const struct step *step = end - 1; step->kind != STEP_START; step--) {
        if (step->kind == STEP_NEVER)
            return;
        if (step->kind == STEP_NOT || step->kind == STEP_IS) {
            step -= step->span;
        } else if (step->kind < STEP_TAG) {
            combinator = step->kind;
        } else if (combinator == STEP_END) {
            key = key_rank(step) > key_rank(key) ? step : key;
            rule.attributes |= step->kind == STEP_ATTRIBUTE ? 1ULL << step->attribute : 0;
        } else if (combinator <= STEP_CHILD && step->kind == STEP_TAG) {
            filter_add(&rule.ancestors, step->tag);
        } else if (combinator <= STEP_CHILD &&
                   (step->kind == STEP_ID || step->kind == STEP_CLASS)) {
            filter_add(&rule.ancestors, mention_name(sheet, step));
            ancestor = ancestor ? ancestor : step;
        }
    }
    rule.is_only_key = end->span == (key ? 2U : 1U) && (!key || key->kind != STEP_LINK);
    /* The user's sheet outlasts the document, so matching must not change it. */
    link_rule(sheet, rule, key, ARRAY_LAST(sheet->bodies).text ? ancestor : NULL);
}

/* Files the selectors from step `first` on. */
static void file_rules(struct sheet *sheet, size_t first, struct rule_body body, uint32_t layer)
{
    if (!sheet->by_tag.count) {
        ARRAY_ZERO(sheet->declarations.heap, sheet->mentions, MENTION_WORDS);
        ARRAY_ZERO(sheet->declarations.heap, sheet->by_tag, TAG_COUNT);
    }
    *ARRAY_PUSH(sheet->declarations.heap, sheet->bodies) = body;
    for (size_t after = sheet->steps.count; after > first;
         after -= sheet->steps.items[after - 1].span + 1)
        file_rule(sheet, (uint32_t)after - 1, layer);
}

static bool add_style_rule(struct sheet *sheet, slice selectors, slice text, uint32_t layer,
                           enum sheet_pass pass)
{
    size_t first = sheet->steps.count;
    if (!selectors_may_match(&sheet->used, selectors))
        return true;
    if (!parse_selectors(&sheet->steps, selectors, sheet->declarations.context.strings,
                         pass != PASS_DOCUMENT))
        return false;
    if (pass == PASS_CHECK_USER)
        sheet->steps.count = first;
    else if (pass == PASS_ADD_USER)
        file_rules(sheet, first,
                   (struct rule_body){.block = parse_declarations(&sheet->declarations, text)},
                   layer);
    else
        file_rules(sheet, first, (struct rule_body){text.data, (uint32_t)text.length, 0}, layer);
    return true;
}

/* Layers rank in the order in which they are first named. Returns the last one's rank. */
static uint32_t declare_layers(struct sheet *sheet, struct css_lexer *lexer)
{
    uint32_t rank = (uint32_t)sheet->layers.list.count;
    for (; !css_at_end(lexer); css_advance(lexer))
        if (lexer->token.kind == CSS_IDENT)
            rank = names_add(&sheet->layers, lexer->token.text);
    return MIN(rank, UNLAYERED - 1);
}

/* Returns whether the rules in its block apply, and may change their layer. */
static bool read_at_rule(struct sheet *sheet, slice prelude, uint32_t *layer)
{
    struct arena *strings = sheet->declarations.context.strings;
    slice name =
        slice_between(prelude.data, scan(prelude.data, slice_end(prelude), test_not_name_byte));
    slice rest = slice_from(prelude, name.length);
    if (SLICE_IS(name, "layer")) {
        struct css_lexer lexer;
        css_start(&lexer, rest, strings);
        uint32_t rank = declare_layers(sheet, &lexer);
        *layer = *layer == UNLAYERED ? rank : *layer;
        return true;
    }
    return SLICE_IS(name, "media") ? media_matches(rest, strings)
                                   : SLICE_IS(name, "supports") && supports_matches(rest, strings);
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

/* Returns the selectors that are bad, in the user's check, or else a slice without data. */
static slice read_rules(struct sheet *sheet, slice css, enum sheet_pass pass)
{
    struct group {
        const char *end;
        uint32_t layer;
    } groups[DEEPEST_AT_RULE] = {{slice_end(css), UNLAYERED}}, *group = groups;
    for (const char *p = css.data;;) {
        const char *end = group->end, *start = skip_between_rules(MIN(p, end), end);
        if (start == end) {
            if (group == groups)
                return (slice){0};
            group--;
            p = end + 1;
            continue;
        }
        p = css_find_statement_end(start, end);
        while (*start != '@' && p < end && *p == ';')
            p = css_find_statement_end(p + 1, end);
        slice prelude = slice_between(start, p);
        bool has_block = p < end && *p == '{';
        const char *body = p + has_block;
        p = has_block ? css_find_closer(p, end, p) : p;
        uint32_t layer = group->layer;
        if (*start != '@') {
            if (!(has_block &&
                  add_style_rule(sheet, prelude, slice_between(body, p), layer, pass)) &&
                pass == PASS_CHECK_USER)
                return slice_trim(prelude);
        } else if (read_at_rule(sheet, slice_from(prelude, 1), &layer) && has_block &&
                   group < &groups[DEEPEST_AT_RULE - 1]) {
            group[1] = (struct group){p, layer};
            group++;
            p = body - 1;
        }
        p++;
    }
}

void sheet_add_document_css(struct sheet *sheet, slice css)
{
    read_rules(sheet, css, PASS_DOCUMENT);
}

bool sheet_add_user_css(struct sheet *sheet, slice css, slice *bad)
{
    *bad = read_rules(sheet, css, PASS_CHECK_USER);
    if (!bad->data)
        read_rules(sheet, css, PASS_ADD_USER);
    return !bad->data;
}

bool sheet_add_label(struct sheet *sheet, slice selectors, uint32_t labels)
{
    struct declaration_store *store = &sheet->declarations;
    size_t first = sheet->steps.count;
    if (!parse_selectors(&sheet->steps, selectors, store->context.strings, true))
        return false;
    *ARRAY_PUSH(store->heap, store->blocks) = (struct declarations){.labels = labels};
    file_rules(sheet, first, (struct rule_body){.block = (uint32_t)store->blocks.count}, UNLAYERED);
    return true;
}
