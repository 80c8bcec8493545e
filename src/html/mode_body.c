/* The "in body" insertion mode (HTML Standard 13.2.6.4.7). */
#include "html/attributes.h"
#include "html/modes.h"

slice replace_nuls(struct parser *parser, slice text, slice replacement)
{
    struct arena *strings = &parser->document->strings;
    char *out = arena_reserve(strings, text.length * MAX(replacement.length, 1));
    for (size_t i = 0; i < text.length; i++) {
        slice piece = text.data[i] ? (slice){text.data + i, 1} : replacement;
        memcpy(out, piece.data, piece.length);
        out += piece.length;
    }
    return arena_commit(strings, out);
}

ALWAYS_INLINE void insert_body_text(struct parser *parser, slice text, bool is_blank)
{
    reconstruct_formatting(parser);
    insert_text(parser, text, is_blank);
    if (UNLIKELY(parser->frameset_ok) && skip_space(text).length)
        parser->frameset_ok = false;
}

static void close_paragraph(struct parser *parser)
{
    if (*open_count(parser, TAG_P))
        close_in_scope(parser, TAG_P, SCOPE | BUTTON_SCOPE);
}

static void start_root(struct parser *parser)
{
    size_t position = parser->token.tag == TAG_BODY;
    if (*open_count(parser, TAG_TEMPLATE) || position >= parser->stack.count ||
        parser->stack.items[position].tag != parser->token.tag)
        return;
    parser->frameset_ok &= parser->token.tag != TAG_BODY;
    if (parser->token.attributes)
        *ARRAY_PUSH(parser->document->heap, parser->late_attributes) =
            (struct late_attributes){parser->stack.items[position].value, parser->token.attributes};
}

static void start_frameset(struct parser *parser)
{
    if (!parser->frameset_ok || parser->stack.count < 2 || parser->stack.items[1].tag != TAG_BODY)
        return;
    detach_element(parser->document, parser->stack.items[1].value);
    pop_through(parser, 1);
    insert_element(parser);
    parser->mode = MODE_IN_FRAMESET;
}

static void close_previous_item(struct parser *parser, uint32_t tag)
{
    uint32_t one = tag == TAG_LI ? TAG_LI : TAG_DD, other = tag == TAG_LI ? TAG_LI : TAG_DT;
    parser->frameset_ok = false;
    if (!*open_count(parser, one) && !*open_count(parser, other))
        return;
    for (size_t position = parser->stack.count - 1;; position--) {
        struct open_element open = parser->stack.items[position];
        parser_spend(parser, COST_STEP);
        if (open.tag == one || open.tag == other)
            pop_through(parser, position);
        if (open.categories & SPECIAL && open.tag != TAG_ADDRESS && open.tag != TAG_DIV &&
            open.tag != TAG_P)
            return;
    }
}

static void start_form(struct parser *parser)
{
    bool in_template = *open_count(parser, TAG_TEMPLATE);
    if (parser->form && !in_template)
        return;
    close_paragraph(parser);
    uint32_t form = insert_element(parser);
    if (!in_template)
        parser->form = form;
}

static void end_form(struct parser *parser)
{
    if (*open_count(parser, TAG_TEMPLATE)) {
        close_in_scope(parser, TAG_FORM, SCOPE);
        return;
    }
    size_t position = parser->form ? position_of_value(parser, parser->form) : 0;
    parser->form = 0;
    if (position > find_category_in_scope(parser, SCOPE, 0)) {
        generate_implied_end_tags(parser, TAG_UNKNOWN);
        remove_from_stack(parser, position);
    }
}

bool is_hidden_input(struct parser *parser, uint32_t tag, uint32_t attributes)
{
    return tag == TAG_INPUT &&
           SLICE_IS(find_attribute_value(parser->document, attributes, ATTR_TYPE), "hidden");
}

static void start_inline_void(struct parser *parser, uint32_t tag, uint32_t attributes)
{
    if (tag == TAG_INPUT) {
        if (parser->context.tag == TAG_SELECT)
            return;
        close_in_scope(parser, TAG_SELECT, SCOPE);
    }
    reconstruct_formatting(parser);
    insert_void_element(parser, tag == TAG_IMAGE ? TAG_IMG : tag, attributes);
    parser->frameset_ok = parser->frameset_ok && is_hidden_input(parser, tag, attributes);
}

static void start_body_raw_text(struct parser *parser)
{
    uint32_t tag = parser->token.tag;
    if (tag == TAG_XMP || tag == TAG_PLAINTEXT)
        close_paragraph(parser);
    if (tag == TAG_XMP)
        reconstruct_formatting(parser);
    if (tag == TAG_TEXTAREA)
        parser->skips_newline_at = parser->tokenizer.position;
    parser->frameset_ok &= tag == TAG_NOEMBED || tag == TAG_PLAINTEXT;
    start_raw_text(parser);
}

static void close_previous_option(struct parser *parser)
{
    if (find_in_scope(parser, TAG_SELECT, SCOPE))
        generate_implied_end_tags(parser,
                                  parser->token.tag == TAG_OPTION ? TAG_OPTGROUP : TAG_UNKNOWN);
    else if (parser->current->tag == TAG_OPTION)
        pop_element(parser);
}

static void start_selected_content(struct parser *parser)
{
    reconstruct_formatting(parser);
    uint32_t element = insert_element(parser);
    *ARRAY_PUSH(parser->document->heap, parser->selected_contents) = element;
}

/* The start tags that are rare, or that insert no ordinary element. */
static void start_other_in_body(struct parser *parser, enum body_rule rule)
{
    uint32_t tag = parser->token.tag;
    switch (rule) {
    case RULE_ROOT: start_root(parser); return;
    case RULE_HEAD_CONTENT: start_head_content(parser); return;
    case RULE_FRAMESET: start_frameset(parser); return;
    case RULE_FORM: start_form(parser); return;
    case RULE_PLAIN_VOID: insert_void(parser); return;
    case RULE_RAW_TEXT: start_body_raw_text(parser); return;
    case RULE_HR:
        close_paragraph(parser);
        if (find_in_scope(parser, TAG_SELECT, SCOPE))
            generate_implied_end_tags(parser, TAG_UNKNOWN);
        insert_void(parser);
        parser->frameset_ok = false;
        return;
    case RULE_NOBR:
        reconstruct_formatting(parser);
        if (find_in_scope(parser, TAG_NOBR, SCOPE))
            run_adoption_agency(parser, TAG_NOBR);
        reconstruct_formatting(parser);
        list_element(parser, insert_element(parser), tag);
        return;
    case RULE_FOREIGN:
        reconstruct_formatting(parser);
        insert_foreign_element(parser, tag == TAG_SVG ? IN_SVG : IN_MATHML);
        return;
    case RULE_RUBY:
        if (find_in_scope(parser, TAG_RUBY, SCOPE))
            generate_implied_end_tags(parser,
                                      tag == TAG_RP || tag == TAG_RT ? TAG_RTC : TAG_UNKNOWN);
        insert_element(parser);
        return;
    case RULE_OPTION:
        close_previous_option(parser);
        reconstruct_formatting(parser);
        insert_element(parser);
        return;
    case RULE_SELECTED_CONTENT: start_selected_content(parser); return;
    case RULE_PRE:
        close_paragraph(parser);
        parser->skips_newline_at = parser->tokenizer.position;
        break;
    case RULE_BUTTON:
        close_in_scope(parser, TAG_BUTTON, SCOPE);
        reconstruct_formatting(parser);
        break;
    case RULE_OBJECT:
        reconstruct_formatting(parser);
        push_formatting_marker(parser);
        break;
    case RULE_SELECT:
        if (parser->context.tag == TAG_SELECT || close_in_scope(parser, TAG_SELECT, SCOPE))
            return;
        reconstruct_formatting(parser);
        break;
    default: return;
    }
    insert_element(parser);
    parser->frameset_ok = false;
}

ALWAYS_INLINE bool start_common_in_body(struct parser *parser, uint32_t tag, uint32_t attributes)
{
    struct tag_facts facts = facts_of(tag);
    enum body_rule rule = facts.rule;
    if (rule == RULE_ORDINARY) {
        reconstruct_formatting(parser);
    } else if (is_among(rule, PARAGRAPH_CLOSING_RULES)) {
        if (rule == RULE_ITEM)
            close_previous_item(parser, tag);
        close_paragraph(parser);
        if (UNLIKELY(parser->current->categories & facts.categories & HEADING))
            pop_element(parser);
    } else if (rule == RULE_A || rule == RULE_FORMATTING) {
        if (rule == RULE_A && (!SHORTCUTS || *open_count(parser, TAG_A) || parser->may_reopen))
            close_active_anchor(parser);
        reconstruct_formatting(parser);
    } else if (rule == RULE_TABLE) {
        if (!parser->document->quirks)
            close_paragraph(parser);
        parser->mode = MODE_IN_TABLE;
        parser->frameset_ok = false;
    } else {
        if (rule == RULE_INLINE_VOID)
            start_inline_void(parser, tag, attributes);
        return rule == RULE_INLINE_VOID;
    }
    uint32_t element = insert_void_element(parser, tag, attributes);
    push_element(parser, (struct open_element){element, tag, facts.categories});
    if (facts.categories & FORMATTING)
        list_element(parser, element, tag);
    return true;
}

/* The end tags that do more than pop the current element. */
static enum outcome end_other_in_body(struct parser *parser, enum body_rule rule)
{
    uint32_t tag = parser->token.tag;
    size_t position;
    switch (rule) {
    case RULE_BLOCK:
    case RULE_BUTTON:
    case RULE_PRE:
    case RULE_SELECT: close_in_scope(parser, tag, SCOPE); break;
    case RULE_ITEM: close_in_scope(parser, tag, tag == TAG_LI ? SCOPE | LIST_SCOPE : SCOPE); break;
    case RULE_A:
    case RULE_NOBR:
    case RULE_FORMATTING: run_adoption_agency(parser, tag); break;
    case RULE_FORM: end_form(parser); break;
    case RULE_P:
        if (!close_in_scope(parser, TAG_P, SCOPE | BUTTON_SCOPE))
            insert_void_element(parser, TAG_P, 0);
        break;
    case RULE_HEADING:
        if ((position = find_category_in_scope(parser, HEADING, SCOPE)))
            pop_through(parser, position);
        break;
    case RULE_OBJECT:
        if (close_in_scope(parser, tag, SCOPE))
            clear_formatting_to_marker(parser);
        break;
    case RULE_ROOT:
        if (!find_in_scope(parser, TAG_BODY, SCOPE))
            break;
        parser->mode = MODE_AFTER_BODY;
        return tag == TAG_HTML ? REPROCESS : DONE;
    default:
        if (tag == TAG_TEMPLATE) {
            close_template(parser);
        } else if (tag == TAG_BR) {
            start_inline_void(parser, TAG_BR, 0);
        } else {
            close_in_scope(parser, tag, SPECIAL);
        }
    }
    return DONE;
}

ALWAYS_INLINE bool end_common_in_body(struct parser *parser)
{
    if (parser->current->categories & HAS_END_RULE)
        return parser->current->categories & FORMATTING && close_current_formatting(parser);
    pop_unlisted(parser);
    return true;
}

enum outcome in_body(struct parser *parser)
{
    const struct token *token = &parser->token;
    if (token->kind == TOKEN_TEXT) {
        slice text = token->has_nul ? replace_nuls(parser, token->text, SLICE("")) : token->text;
        if (text.length)
            insert_body_text(parser, text, parser->token.is_blank);
    } else if (token->kind == TOKEN_START_TAG &&
               !start_common_in_body(parser, token->tag, token->attributes)) {
        if (tag_is(token->tag, TABLE_PART) && imply_table(parser))
            return reprocess_in(parser, MODE_IN_TABLE);
        start_other_in_body(parser, facts_of(token->tag).rule);
    } else if (token->kind == TOKEN_END_TAG) {
        return end_other_in_body(parser, facts_of(token->tag).rule);
    } else if (token->kind == TOKEN_COMMENT) {
        insert_comment(parser, parser->current->value);
    } else if (token->kind == TOKEN_EOF && close_template(parser)) {
        return REPROCESS;
    }
    return DONE;
}
