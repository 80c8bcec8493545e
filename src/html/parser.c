/* The tree construction dispatcher: hands each token to its insertion mode. */
#include "base/utf8.h"
#include "html/modes.h"
#include "html/select.h"

static enum outcome (*const insertion_modes[])(struct parser *parser) = {
    [MODE_INITIAL] = in_initial,
    [MODE_BEFORE_HTML] = before_html,
    [MODE_BEFORE_HEAD] = before_head,
    [MODE_IN_HEAD] = in_head,
    [MODE_IN_HEAD_NOSCRIPT] = in_head_noscript,
    [MODE_AFTER_HEAD] = after_head,
    [MODE_IN_BODY] = in_body,
    [MODE_TEXT] = in_text,
    [MODE_IN_TABLE] = in_table,
    [MODE_IN_CAPTION] = in_caption,
    [MODE_IN_COLUMN_GROUP] = in_column_group,
    [MODE_IN_TABLE_BODY] = in_table_body,
    [MODE_IN_ROW] = in_row,
    [MODE_IN_CELL] = in_cell,
    [MODE_IN_TEMPLATE] = in_template,
    [MODE_AFTER_BODY] = after_body,
    [MODE_IN_FRAMESET] = in_or_after_frameset,
    [MODE_AFTER_FRAMESET] = in_or_after_frameset,
    [MODE_AFTER_AFTER_BODY] = after_body,
    [MODE_AFTER_AFTER_FRAMESET] = in_or_after_frameset,
};

static struct open_element adjusted_current(const struct parser *parser)
{
    return parser->stack.count == 1 && parser->context.tag ? parser->context : *parser->current;
}

void run_insertion_modes(struct parser *parser, const struct parse_observer *observer)
{
    while (insertion_modes[parser->mode](parser) == REPROCESS)
        if (observer)
            observer->reprocess(observer->context, parser);
}

static void process_token(struct parser *parser, const struct parse_observer *observer)
{
    if (!parser->tokenizer.allows_cdata || !try_foreign_content(parser, adjusted_current(parser)))
        run_insertion_modes(parser, observer);
    parser->tokenizer.allows_cdata = adjusted_current(parser).categories & FOREIGN;
}

/* Returns whether any of the token is left. */
static bool skip_first_newline(struct token *token)
{
    if (token->kind != TOKEN_TEXT)
        return true;
    /* A CR in decoded text came from a reference, and is no newline. */
    bool has_return = token->text.data == token->start && token->text.data[0] == '\r';
    token->text = slice_from(token->text, has_return);
    token->text = slice_from(token->text, token->text.length && token->text.data[0] == '\n');
    return token->text.length;
}

static void honour_self_closing(struct parser *parser)
{
    struct token *token = &parser->token;
    if (token->kind != TOKEN_START_TAG || parser->current->tag != token->tag)
        return;
    token->kind = TOKEN_END_TAG;
    parser->tokenizer.state = HTMLRUNS_STATE_DATA;
    run_insertion_modes(parser, NULL);
    parser->tokenizer.allows_cdata = adjusted_current(parser).categories & FOREIGN;
}

static void start_fragment(struct parser *parser, slice context)
{
    slice name = slice_next_word(&context), local_name = slice_next_word(&context);
    uint32_t space = !local_name.length ? 0 : SLICE_IS(name, "svg") ? IN_SVG : IN_MATHML;
    uint32_t tag = space | tag_for_name(parser->document, space ? local_name : name);
    parser->context = (struct open_element){0, tag, space ? foreign_categories(tag) : 0};
    parser->tokenizer.state = content_state(tag);
    parser->tokenizer.allows_cdata = space;
    insert_html_element(parser, TAG_HTML, 0);
    if (tag == TAG_TEMPLATE)
        *ARRAY_PUSH(parser->document->heap, parser->template_modes) = MODE_IN_TEMPLATE;
    if (tag == TAG_FORM)
        parser->form = parser->current->value;
    reset_insertion_mode(parser);
}

static void start_parser(struct parser *parser, struct document *document,
                         const struct parse_options *options)
{
    static const struct open_element the_document = {0};
    struct tokenizer *tokenizer = &parser->tokenizer;
    parser->document = document;
    parser->mode = MODE_INITIAL;
    parser->current = &the_document;
    parser->context = the_document;
    while (parser->stack.count)
        *open_count(parser, parser->stack.items[--parser->stack.count].tag) = 0;
    parser->formatting.count = parser->template_modes.count = 0;
    parser->late_attributes.count = parser->selected_contents.count = 0;
    parser->max_depth = options->max_depth;
    parser->stack_room = MIN(parser->stack.capacity, parser->max_depth);
    parser->head = parser->form = parser->implied_table = 0;
    parser->implies_table = options->implies_table;
    parser->frameset_ok = true;
    parser->foster_parenting = parser->may_reopen = false;
    parser->skips_newline_at = NULL;

    push_formatting_marker(parser);

    tokenizer_start(tokenizer, document);

    if (SLICE_STARTS(bytes_slice(&document->source), BYTE_ORDER_MARK_UTF8))
        tokenizer->position += sizeof BYTE_ORDER_MARK_UTF8 - 1;
    slice opening = skip_space(slice_between(tokenizer->position, tokenizer->end));
    tokenizer->xhtml =
        options->xhtml || (SLICE_STARTS(opening, "<?xml") && is_space(opening.data[5]));
    if (options->fragment.length)
        start_fragment(parser, options->fragment);
}

static void copy_attributes_to_end(struct document *document, uint32_t index)
{
    for (bool more = index; more; index++) {
        struct attribute attribute = document->attributes.items[index];
        more = !attribute.is_last;
        attribute.is_last = false;
        *ARRAY_PUSH(document->heap, document->attributes) = attribute;
    }
}

/* Done once at the end, since joining the lists at every repeated tag would be quadratic. */
static void merge_late_attributes(struct parser *parser, uint32_t element)
{
    struct document *document = parser->document;
    uint32_t first = (uint32_t)document->attributes.count;
    copy_attributes_to_end(document, value_at(document, element)->attributes);
    for (size_t i = 0; i < parser->late_attributes.count; i++) {
        struct late_attributes *late = &parser->late_attributes.items[i];
        if (late->element == element) {
            copy_attributes_to_end(document, late->first);
            late->element = 0;
        }
    }
    ARRAY_LAST(document->attributes).is_last = true;
    value_at(document, element)->attributes = first & INT32_MAX;
}

/* For the values that have been made since the last call. */
static void note_offsets(struct document *document, const char *place)
{
    while (document->offsets.count < document->values.count)
        *ARRAY_PUSH(document->heap, document->offsets) = (uint32_t)(place - document->source.items);
}

NEVER_INLINE void parse_document(struct parser *parser, struct document *document,
                                 const struct parse_options *options)
{
    const struct parse_observer *observer = options->observer;
    struct token *token = &parser->token;
    uint64_t withheld = withhold_work(document->heap->guard);
    start_parser(parser, document, options);
    do {
        if (SHORTCUTS && !observer && !document->keeps_offsets && may_be_common_token(parser))
            process_common_tokens(parser);
        else
            next_token(&parser->tokenizer, token);
        if (observer)
            observer->token(observer->context, parser);
        else if (SHORTCUTS && parser->mode == MODE_INITIAL)
            imply_up_to_body(parser);
        if (token->start != parser->skips_newline_at || skip_first_newline(token))
            process_token(parser, observer);
        if (parser->tokenizer.xhtml & token->self_closing)
            honour_self_closing(parser);
        if (observer)
            observer->done(observer->context, parser);
        if (document->keeps_offsets)
            note_offsets(document, token->start);
    } while (token->kind != TOKEN_EOF);

    for (size_t i = 0; i < parser->late_attributes.count; i++)
        if (parser->late_attributes.items[i].element)
            merge_late_attributes(parser, parser->late_attributes.items[i].element);
    for (size_t i = 0; i < parser->selected_contents.count; i++) {
        uint32_t element = parser->selected_contents.items[i];
        fill_selected_content(document, element);
        if (document->keeps_offsets)
            note_offsets(document, document->source.items + element_offset(document, element));
    }
    document->heap->guard->work_left += withheld;
}
