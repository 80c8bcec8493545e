/* The insertion modes inside tables (HTML Standard 13.2.6.4.9 to 15). A text token is all the text
 * between two tags, so "in table text" needs no mode of its own. */
#include "html/modes.h"

/* MODE_INITIAL where the element decides nothing. */
static enum insertion_mode mode_inside(const struct parser *parser, uint32_t tag, bool is_last)
{
    switch (tag) {
    case TAG_TD:
    case TAG_TH: return is_last ? MODE_IN_BODY : MODE_IN_CELL;
    case TAG_TR: return MODE_IN_ROW;
    case TAG_TBODY:
    case TAG_THEAD:
    case TAG_TFOOT: return MODE_IN_TABLE_BODY;
    case TAG_CAPTION: return MODE_IN_CAPTION;
    case TAG_COLGROUP: return MODE_IN_COLUMN_GROUP;
    case TAG_TABLE: return MODE_IN_TABLE;
    case TAG_TEMPLATE: return (enum insertion_mode)ARRAY_LAST(parser->template_modes);
    case TAG_HEAD: return is_last ? MODE_IN_BODY : MODE_IN_HEAD;
    case TAG_BODY: return MODE_IN_BODY;
    case TAG_FRAMESET: return MODE_IN_FRAMESET;
    case TAG_HTML: return parser->head ? MODE_AFTER_HEAD : MODE_BEFORE_HEAD;
    default: return is_last ? MODE_IN_BODY : MODE_INITIAL;
    }
}

void reset_insertion_mode(struct parser *parser)
{
    size_t position = parser->stack.count;
    do {
        position--;
        bool is_context = !position && parser->context.tag;
        uint32_t tag = is_context ? parser->context.tag : parser->stack.items[position].tag;
        parser->mode = mode_inside(parser, tag, !position);
    } while (parser->mode == MODE_INITIAL);
    parser_spend(parser, parser->stack.count - position);
}

/* "Clear the stack back to a table context", or to that of a table body or row. */
static void clear_stack_to(struct parser *parser, unsigned categories)
{
    while (!(parser->current->categories & (categories | TABLE_SCOPE)))
        pop_element(parser);
}

static bool close_table(struct parser *parser)
{
    if (!close_in_scope(parser, TAG_TABLE, TABLE_SCOPE))
        return false;
    reset_insertion_mode(parser);
    return true;
}

static bool has_content(const struct document *document, uint32_t body)
{
    for (uint32_t child = value_at(document, body)->first_child; child;
         child = value_at(document, child)->next) {
        const struct value *value = value_at(document, child);
        if (value->tag == VALUE_TEXT
                ? skip_space(value_text(value)).length > 0
                : value->tag != VALUE_COMMENT && facts_of(value->tag).rule != RULE_HEAD_CONTENT)
            return true;
    }
    return false;
}

bool imply_table(struct parser *parser)
{
    if (!parser->implies_table || parser->current->tag != TAG_BODY)
        return false;
    parser->implies_table =
        parser->implied_table || !has_content(parser->document, parser->current->value);
    if (parser->implies_table)
        parser->implied_table = insert_html_element(parser, TAG_TABLE, 0);
    return parser->implies_table;
}

static enum outcome foster_in_body(struct parser *parser)
{
    /* A table that nobody opened ends with its rows, so that what follows stays after them. */
    if (parser->implied_table && parser->token.kind != TOKEN_END_TAG &&
        parser->stack.items[find_in_scope(parser, TAG_TABLE, TABLE_SCOPE)].value ==
            parser->implied_table &&
        close_table(parser))
        return REPROCESS;
    parser->foster_parenting = true;
    enum outcome outcome = in_body(parser);
    parser->foster_parenting = false;
    return outcome;
}

static enum outcome text_in_table(struct parser *parser)
{
    slice text = parser->token.text;
    if (parser->token.has_nul)
        text = replace_nuls(parser, text, SLICE(""));
    bool takes_space =
        parser->current->categories & FOSTERS || parser->current->tag == TAG_TEMPLATE;
    if (!takes_space || (!parser->token.is_blank && skip_space(text).length))
        return foster_in_body(parser);
    if (text.length)
        insert_text(parser, text, parser->token.is_blank);
    return DONE;
}

static enum outcome start_table_part(struct parser *parser, uint32_t tag, uint32_t attributes)
{
    clear_stack_to(parser, 0);
    if (tag == TAG_COL || tag_is(tag, TABLE_ROW | TABLE_CELL)) {
        insert_html_element(parser, tag == TAG_COL ? TAG_COLGROUP : TAG_TBODY, 0);
        return reprocess_in(parser, tag == TAG_COL ? MODE_IN_COLUMN_GROUP : MODE_IN_TABLE_BODY);
    }
    if (tag == TAG_CAPTION)
        push_formatting_marker(parser);
    insert_html_element(parser, tag, attributes);
    parser->mode = mode_inside(parser, tag, false);
    return DONE;
}

static enum outcome start_in_table(struct parser *parser)
{
    uint32_t tag = parser->token.tag;
    if (tag_is(tag, TABLE_PART))
        return start_table_part(parser, tag, parser->token.attributes);
    if (tag == TAG_TABLE)
        return close_table(parser) ? REPROCESS : DONE;
    if (tag == TAG_STYLE || tag == TAG_SCRIPT || tag == TAG_TEMPLATE)
        start_head_content(parser);
    else if (is_hidden_input(parser, tag, parser->token.attributes))
        insert_void(parser);
    else if (tag != TAG_FORM)
        return foster_in_body(parser);
    else if (!parser->form && !*open_count(parser, TAG_TEMPLATE))
        parser->form = insert_void_element(parser, TAG_FORM, parser->token.attributes);
    return DONE;
}

static bool is_ignored_end_in_table(uint32_t tag)
{
    return tag_is(tag, TABLE_PART) || tag == TAG_BODY || tag == TAG_HTML;
}

enum outcome in_table(struct parser *parser)
{
    switch (parser->token.kind) {
    case TOKEN_TEXT: return text_in_table(parser);
    case TOKEN_START_TAG: return start_in_table(parser);
    case TOKEN_END_TAG:
        if (parser->token.tag == TAG_TABLE)
            close_table(parser);
        else if (!is_ignored_end_in_table(parser->token.tag))
            return foster_in_body(parser);
        return DONE;
    default: return in_body(parser);
    }
}

static bool starts_one_of(const struct parser *parser, unsigned categories)
{
    return parser->token.kind == TOKEN_START_TAG && tag_is(parser->token.tag, categories);
}

static bool ends_one_of(const struct parser *parser, unsigned categories)
{
    return parser->token.kind == TOKEN_END_TAG && tag_is(parser->token.tag, categories);
}

static bool token_is_in_table_scope(struct parser *parser)
{
    return find_in_scope(parser, parser->token.tag, TABLE_SCOPE);
}

enum outcome in_caption(struct parser *parser)
{
    bool is_own_end = is_end_tag(parser, TAG_CAPTION);
    if (is_own_end || starts_one_of(parser, TABLE_PART) || is_end_tag(parser, TAG_TABLE)) {
        if (!close_in_scope(parser, TAG_CAPTION, TABLE_SCOPE))
            return DONE;
        clear_formatting_to_marker(parser);
        parser->mode = MODE_IN_TABLE;
        return is_own_end ? DONE : REPROCESS;
    }
    if (parser->token.kind == TOKEN_END_TAG && is_ignored_end_in_table(parser->token.tag))
        return DONE;
    return in_body(parser);
}

enum outcome in_column_group(struct parser *parser)
{
    struct token *token = &parser->token;
    if (token->kind == TOKEN_TEXT) {
        /* With no group to close, all but white space is ignored. */
        while (!insert_leading_space(parser) && parser->current->tag != TAG_COLGROUP)
            slice_next_word(&token->text);
        if (!token->text.length)
            return DONE;
    } else if (!is_tag_token(token) || token->tag == TAG_TEMPLATE ||
               is_start_tag(parser, TAG_HTML)) {
        return in_body(parser);
    } else if (token->tag == TAG_COL) {
        if (token->kind == TOKEN_START_TAG)
            insert_void(parser);
        return DONE;
    }
    if (parser->current->tag != TAG_COLGROUP)
        return DONE;
    pop_element(parser);
    parser->mode = MODE_IN_TABLE;
    return is_end_tag(parser, TAG_COLGROUP) ? DONE : REPROCESS;
}

static bool pop_to_table_part(struct parser *parser, unsigned category)
{
    size_t position = find_category_in_scope(parser, category, TABLE_SCOPE);
    if (position)
        pop_through(parser, position + 1);
    return position;
}

/* Closes the section, row or cell in table scope, if there is one, and goes on in `mode`. */
static ALWAYS_INLINE bool close_table_part(struct parser *parser, unsigned category,
                                           enum insertion_mode mode)
{
    if (!(parser->current->categories & category) && !pop_to_table_part(parser, category))
        return false;
    pop_unlisted(parser);
    if (category == TABLE_CELL)
        clear_formatting_to_marker(parser);
    parser->mode = mode;
    return true;
}

ALWAYS_INLINE bool start_common_in_table(struct parser *parser, uint32_t tag, uint32_t attributes)
{
    if (tag == TAG_TR && parser->mode == MODE_IN_TABLE_BODY) {
        clear_stack_to(parser, TABLE_SECTION);
        parser->mode = MODE_IN_ROW;
    } else if (tag_is(tag, TABLE_CELL) && parser->mode == MODE_IN_ROW) {
        clear_stack_to(parser, TABLE_ROW);
        push_formatting_marker(parser);
        parser->mode = MODE_IN_CELL;
    } else {
        return tag == TAG_TBODY && parser->mode == MODE_IN_TABLE &&
               start_table_part(parser, tag, attributes) == DONE;
    }
    insert_html_element(parser, tag, attributes);
    return true;
}

ALWAYS_INLINE bool end_common_in_table(struct parser *parser)
{
    uint32_t categories = parser->current->categories;
    if (categories & TABLE_CELL && parser->mode == MODE_IN_CELL)
        return close_table_part(parser, TABLE_CELL, MODE_IN_ROW);
    if (categories & TABLE_ROW && parser->mode == MODE_IN_ROW)
        return close_table_part(parser, TABLE_ROW, MODE_IN_TABLE_BODY);
    if (categories & TABLE_SECTION && parser->mode == MODE_IN_TABLE_BODY)
        return close_table_part(parser, TABLE_SECTION, MODE_IN_TABLE);
    return parser->current->tag == TAG_TABLE && parser->mode == MODE_IN_TABLE &&
           close_table(parser);
}

enum outcome in_table_body(struct parser *parser)
{
    if (parser->token.kind == TOKEN_TEXT)
        return text_in_table(parser);
    if (parser->token.kind == TOKEN_START_TAG &&
        start_common_in_table(parser, parser->token.tag, parser->token.attributes))
        return DONE;
    if (starts_one_of(parser, TABLE_CELL)) {
        clear_stack_to(parser, TABLE_SECTION);
        insert_html_element(parser, TAG_TR, 0);
        return reprocess_in(parser, MODE_IN_ROW);
    }
    if (starts_one_of(parser, TABLE_PART) || is_end_tag(parser, TAG_TABLE))
        return close_table_part(parser, TABLE_SECTION, MODE_IN_TABLE) ? REPROCESS : DONE;
    if (!ends_one_of(parser, TABLE_SECTION))
        return in_table(parser);
    if (token_is_in_table_scope(parser))
        close_table_part(parser, TABLE_SECTION, MODE_IN_TABLE);
    return DONE;
}

enum outcome in_row(struct parser *parser)
{
    if (parser->token.kind == TOKEN_TEXT)
        return text_in_table(parser);
    if (parser->token.kind == TOKEN_START_TAG &&
        start_common_in_table(parser, parser->token.tag, parser->token.attributes))
        return DONE;
    if (!starts_one_of(parser, TABLE_PART) && !ends_one_of(parser, FOSTERS))
        return in_table(parser);
    if (ends_one_of(parser, TABLE_SECTION) && !token_is_in_table_scope(parser))
        return DONE;
    bool is_closed = close_table_part(parser, TABLE_ROW, MODE_IN_TABLE_BODY);
    return is_closed && !is_end_tag(parser, TAG_TR) ? REPROCESS : DONE;
}

enum outcome in_cell(struct parser *parser)
{
    if (starts_one_of(parser, TABLE_PART))
        return close_table_part(parser, TABLE_CELL, MODE_IN_ROW) ? REPROCESS : DONE;
    if (ends_one_of(parser, TABLE_CELL | FOSTERS)) {
        bool is_closed =
            token_is_in_table_scope(parser) && close_table_part(parser, TABLE_CELL, MODE_IN_ROW);
        return is_closed && !tag_is(parser->token.tag, TABLE_CELL) ? REPROCESS : DONE;
    }
    if (parser->token.kind == TOKEN_END_TAG && is_ignored_end_in_table(parser->token.tag))
        return DONE;
    return in_body(parser);
}
