/* Evaluates `content`, and keeps the counters that it may show. */
#include "flatten/content.h"

#include "base/utf8.h"
#include "flatten/ordinals.h"
#include "flatten/run_style.h"
#include "flatten/visibility.h"

void start_content(struct content *content, struct walk *walk, struct cascade *cascade,
                   const struct lists *lists)
{
    content->walk = walk;
    content->cascade = cascade;
    content->lists = lists;
    content->counters.count = content->afters.count = content->quote_depth = 0;
}

/* Counters are dropped when they are next looked at, so closing an element costs nothing. */
static void drop_ended_counters(struct content *content)
{
    for (; content->counters.count; content->counters.count--) {
        const struct counter *last = &ARRAY_LAST(content->counters);
        if (last->depth < content->walk->frames.count &&
            content->walk->frames.items[last->depth].element == last->parent)
            break;
    }
}

static struct counter *innermost_counter(struct content *content, slice name)
{
    for (size_t i = content->counters.count; i--;) {
        spend(content->walk->document->heap->guard, COST_SELECTOR_STEP + name.length / VEC_SIZE);
        if (slice_equal(content->counters.items[i].name, name))
            return &content->counters.items[i];
    }
    return NULL;
}

/* A counter lasts for its element and the siblings after that, so it belongs to frame `depth`. */
static void change_counters(struct content *content, enum property property, uint32_t depth)
{
    struct css_lexer lexer;
    css_start(&lexer, content->cascade->texts[property], &content->walk->document->strings);
    while (lexer.token.kind == CSS_IDENT &&
           !slice_in(lexer.token.text, "none inherit initial unset revert")) {
        slice name = lexer.token.text;
        int64_t number = property == PROPERTY_COUNTER_INCREMENT;
        css_advance(&lexer);
        if (lexer.token.kind == CSS_NUMBER) {
            number = (int64_t)lexer.token.number;
            css_advance(&lexer);
        }
        struct counter *counter = innermost_counter(content, name);
        if (!counter || (property == PROPERTY_COUNTER_RESET && counter->depth != depth)) {
            counter = ARRAY_PUSH(content->walk->document->heap, content->counters);
            *counter = (struct counter){name, 0, depth, content->walk->frames.items[depth].element};
        }
        counter->value = number + (property == PROPERTY_COUNTER_INCREMENT ? counter->value : 0);
    }
}

static void apply_counter_properties(struct content *content, size_t depth)
{
    drop_ended_counters(content);
    static const enum property in_order[] = {PROPERTY_COUNTER_RESET, PROPERTY_COUNTER_INCREMENT,
                                             PROPERTY_COUNTER_SET};
    for (size_t i = 0; i < COUNT_OF(in_order); i++)
        if (content->cascade->has_texts >> in_order[i] & 1)
            change_counters(content, in_order[i], (uint32_t)depth);
}

static void write_content(struct content *content, slice text)
{
    spend(content->walk->document->heap->guard,
          COST_SELECTOR_STEP + 2 * COST_OUTPUT_BYTE * text.length);
    bytes_append(content->walk->document->heap, &content->walk->scratch, text);
}

static void write_ordinal(struct content *content, int64_t value, uint32_t style)
{
    char digits[LONGEST_ORDINAL + PADDING];
    write_content(content, slice_between(digits, format_ordinal(digits, value, style)));
}

/* counter(name, style) or counters(name, separator, style). */
static void write_counter(struct content *content, const struct css_token *function)
{
    struct css_lexer lexer;
    css_start(&lexer, function->inside, &content->walk->document->strings);
    slice name = lexer.token.kind == CSS_IDENT ? lexer.token.text : SLICE(""),
          separator = SLICE("");
    uint32_t style = LIST_DECIMAL;
    for (css_advance(&lexer); !css_at_end(&lexer); css_advance(&lexer)) {
        if (lexer.token.kind == CSS_STRING)
            separator = lexer.token.text;
        else if (lexer.token.kind == CSS_IDENT)
            style = list_style_named(&lexer.token);
    }
    const struct counter *innermost = innermost_counter(content, name);
    if (!innermost) {
        write_ordinal(content, SLICE_IS(name, "list-item") ? last_item_number(content->lists) : 0,
                      style);
        return;
    }
    for (const struct counter *outer = content->counters.items;
         outer < innermost && function->word == WORD_COUNTERS; outer++) {
        spend(content->walk->document->heap->guard, COST_SELECTOR_STEP + name.length / VEC_SIZE);
        if (slice_equal(outer->name, name)) {
            write_ordinal(content, outer->value, style);
            write_content(content, separator);
        }
    }
    write_ordinal(content, innermost->value, style);
}

static slice quotation_mark(struct content *content, bool opens)
{
    content->quote_depth -= !opens && content->quote_depth;
    bool is_inner = content->quote_depth % 2;
    content->quote_depth += opens;
    return opens ? (is_inner ? SLICE("‘") : SLICE("“")) : (is_inner ? SLICE("’") : SLICE("”"));
}

static slice without_private_use(struct arena *strings, slice text)
{
    text = utf8_clean(strings, text);
    char *out = arena_reserve(strings, text.length);
    for (const char *p = text.data; p < slice_end(text);) {
        uint32_t c = utf8_next(&p);
        if (c != SOFT_HYPHEN && !is_private_use(c))
            out = utf8_put(out, c);
    }
    return arena_commit(strings, out);
}

/* attr(name), or attr(name, "fallback"). */
static slice attribute_in_content(struct document *document, const struct css_token *function,
                                  uint32_t element)
{
    struct css_lexer lexer;
    css_start(&lexer, function->inside, &document->strings);
    const struct attribute *attribute =
        lexer.token.kind != CSS_IDENT
            ? NULL
            : find_attribute_named(document, value_at(document, element)->attributes,
                                   lexer.token.text);
    if (attribute)
        return attribute_value(document, attribute);
    while (!css_at_end(&lexer) && !css_take(&lexer, ','))
        css_advance(&lexer);
    return lexer.token.kind == CSS_STRING ? lexer.token.text : padded_empty();
}

static slice evaluate_content(struct content *content, slice value, uint32_t element)
{
    struct document *document = content->walk->document;
    struct css_lexer lexer;
    const struct css_token *token = &lexer.token;
    content->walk->scratch.count = 0;
    drop_ended_counters(content);
    for (css_start(&lexer, value, &document->strings);
         !css_at_end(&lexer) && token->delimiter != '/'; css_advance(&lexer)) {
        if (token->kind == CSS_STRING)
            write_content(content, token->text);
        else if (token->word == WORD_OPEN_QUOTE || token->word == WORD_CLOSE_QUOTE)
            write_content(content, quotation_mark(content, token->word == WORD_OPEN_QUOTE));
        else if (token->kind == CSS_FUNCTION &&
                 (token->word == WORD_COUNTER || token->word == WORD_COUNTERS))
            write_counter(content, token);
        else if (token->kind == CSS_FUNCTION && token->word == WORD_ATTR)
            write_content(content, attribute_in_content(document, token, element));
    }
    return without_private_use(&document->strings, bytes_slice(&content->walk->scratch));
}

static bool is_unmarked_item(const struct content *content, const struct frame *frame)
{
    const struct flow *flow = &content->walk->flow;
    return frame->closing & CLOSES_BLOCK && flow_block(flow)->kind == HTMLRUNS_ITEM &&
           flow_block_is_empty(flow);
}

static bool shows_counter(const struct pseudo_content *pseudo)
{
    return slice_find(pseudo->content, SLICE("counter"));
}

static void add_pseudo_element(struct content *content, const struct frame *frame,
                               const struct pseudo_content *pseudo, bool is_before)
{
    struct flow *flow = &content->walk->flow;
    slice text = evaluate_content(content, pseudo->content, frame->element);
    htmlruns_style style;
    derive_run_style(&style, &frame->run, &pseudo->style);
    style = as_generated(style);
    bool is_block = pseudo->style.display & DISPLAY_BREAKS;
    if (flow_block(flow) && flow_block(flow)->kind == HTMLRUNS_PRE && shows_counter(pseudo))
        return; /* a line's number */
    /* White space alone is a "clearfix", or holds a shape. */
    if (!is_readable(&pseudo->style) || is_hidden(&pseudo->style) ||
        (is_block && !skip_space(text).length))
        return;
    if (is_before && is_unmarked_item(content, frame) && skip_space(text).length) {
        add_item_marker(flow, tidy_line(&content->walk->document->strings, text), style.labels);
        flow_block(flow)->flags |= shows_counter(pseudo) ? HTMLRUNS_ORDERED : 0;
        return;
    }
    if (is_block && !is_before)
        flow_space(flow, &style);
    flow_text(flow, text, &style, pseudo->style.white_space);
    if (is_block && is_before)
        flow_space(flow, &style);
}

/* Its content has no data where no rule sets it. */
static struct pseudo_content compute_pseudo_element(struct content *content,
                                                    const struct frame *frame,
                                                    enum pseudo_element which)
{
    struct cascade *cascade = content->cascade;
    struct pseudo_content pseudo = {0};
    if (cascade->matches.pseudo_elements >> which & 1) {
        compute_pseudo_style(cascade, which, &frame->computed, &pseudo.style);
        if (cascade->has_texts >> PROPERTY_CONTENT & 1)
            pseudo.content = cascade->texts[PROPERTY_CONTENT];
    }
    return pseudo;
}

static void add_quotation_mark(struct content *content, const struct frame *frame, bool opens)
{
    htmlruns_style style = as_generated(frame->run);
    if (is_readable(&frame->computed.style))
        flow_literal(&content->walk->flow, quotation_mark(content, opens), &style);
}

slice replacing_content(struct content *content, const struct frame *frame)
{
    if (!(content->cascade->has_texts >> PROPERTY_CONTENT & 1))
        return padded_empty();
    return tidy_line(
        &content->walk->document->strings,
        evaluate_content(content, content->cascade->texts[PROPERTY_CONTENT], frame->element));
}

void open_generated_content(struct content *content, struct frame *frame)
{
    size_t depth = content->walk->frames.count - 1;
    apply_counter_properties(content, depth - 1);
    struct pseudo_content marker = compute_pseudo_element(content, frame, PSEUDO_MARKER);
    if (marker.content.data && is_unmarked_item(content, frame))
        add_pseudo_element(content, frame, &marker, true);
    struct pseudo_content before = compute_pseudo_element(content, frame, PSEUDO_BEFORE);
    if (before.content.data) {
        apply_counter_properties(content, depth);
        add_pseudo_element(content, frame, &before, true);
    } else if (frame->closing & CLOSES_QUOTE) {
        add_quotation_mark(content, frame, true);
    }
    struct pseudo_content after = compute_pseudo_element(content, frame, PSEUDO_AFTER);
    if (after.content.data) {
        *ARRAY_PUSH(content->walk->document->heap, content->afters) = after;
        frame->closing |= CLOSES_WITH_CONTENT;
    }
}

void close_generated_content(struct content *content, const struct frame *frame)
{
    if (frame->closing & CLOSES_WITH_CONTENT)
        add_pseudo_element(content, frame, &content->afters.items[--content->afters.count], false);
    else
        add_quotation_mark(content, frame, false);
}
