/* The insertion modes after the body, and those of framesets (HTML Standard 13.2.6.4.17 to 21). */
#include "html/modes.h"

/* Also "after after body". */
enum outcome after_body(struct parser *parser)
{
    struct token *token = &parser->token;
    bool is_after_html = parser->mode == MODE_AFTER_AFTER_BODY;
    if (token->kind == TOKEN_COMMENT) {
        insert_comment(parser, is_after_html ? 0 : parser->stack.items[0].value);
    } else if (is_end_tag(parser, TAG_HTML) && !is_after_html) {
        if (!parser->context.tag)
            parser->mode = MODE_AFTER_AFTER_BODY;
    } else if (is_start_tag(parser, TAG_HTML) ||
               (token->kind == TOKEN_TEXT && !skip_space(token->text).length)) {
        return in_body(parser);
    } else if (token->kind == TOKEN_TEXT || is_tag_token(token)) {
        return reprocess_in(parser, MODE_IN_BODY);
    }
    return DONE;
}

static void tag_in_frameset(struct parser *parser)
{
    if (is_start_tag(parser, TAG_FRAMESET)) {
        insert_element(parser);
    } else if (is_start_tag(parser, TAG_FRAME)) {
        insert_void(parser);
    } else if (is_end_tag(parser, TAG_FRAMESET) && parser->stack.count > 1) {
        pop_element(parser);
        if (!parser->context.tag && parser->current->tag != TAG_FRAMESET)
            parser->mode = MODE_AFTER_FRAMESET;
    }
}

enum outcome in_or_after_frameset(struct parser *parser)
{
    struct token *token = &parser->token;
    bool is_after_html = parser->mode == MODE_AFTER_AFTER_FRAMESET;
    if (token->kind == TOKEN_TEXT) {
        for (; token->text.length; slice_next_word(&token->text)) {
            if (is_after_html && is_space(token->text.data[0]))
                reconstruct_formatting(parser);
            insert_leading_space(parser);
        }
    } else if (token->kind == TOKEN_COMMENT) {
        insert_comment(parser, is_after_html ? 0 : parser->current->value);
    } else if (is_start_tag(parser, TAG_HTML) || is_start_tag(parser, TAG_NOFRAMES)) {
        return in_body(parser);
    } else if (parser->mode == MODE_IN_FRAMESET) {
        tag_in_frameset(parser);
    } else if (is_end_tag(parser, TAG_HTML)) {
        parser->mode = MODE_AFTER_AFTER_FRAMESET;
    }
    return DONE;
}
