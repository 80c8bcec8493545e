/* Generated content: ::before, ::after, counters and quotation marks. */
#include "base/utf8.h"
#include "flatten/flatten.h"

/* Counters are dropped when they are next looked at, so closing an element costs nothing. */
static void drop_ended_counters(struct flattener *flattener)
{
    for (; flattener->counters.count; flattener->counters.count--) {
        const struct counter *last = &ARRAY_LAST(flattener->counters);
        if (last->depth < flattener->frames.count &&
            flattener->frames.items[last->depth].element == last->parent)
            break;
    }
}

static struct counter *innermost_counter(struct flattener *flattener, slice name)
{
    for (size_t i = flattener->counters.count; i--;) {
        spend(flattener->document->heap->guard, COST_SELECTOR_STEP + name.length / VEC_SIZE);
        if (slice_equal(flattener->counters.items[i].name, name))
            return &flattener->counters.items[i];
    }
    return NULL;
}

/* A counter lasts for its element and the siblings after that, so it belongs to frame `depth`. */
static void change_counters(struct flattener *flattener, enum property property, uint32_t depth)
{
    struct css_lexer lexer;
    css_start(&lexer, flattener->cascade.texts[property], &flattener->document->strings);
    while (lexer.token.kind == CSS_IDENT &&
           (lexer.token.word == WORD_OTHER || lexer.token.word > WORD_NONE)) {
        slice name = lexer.token.text;
        int64_t number = property == PROPERTY_COUNTER_INCREMENT;
        css_advance(&lexer);
        if (lexer.token.kind == CSS_NUMBER) {
            number = (int64_t)lexer.token.number;
            css_advance(&lexer);
        }
        struct counter *counter = innermost_counter(flattener, name);
        if (!counter || (property == PROPERTY_COUNTER_RESET && counter->depth != depth)) {
            counter = ARRAY_PUSH(flattener->document->heap, flattener->counters);
            *counter = (struct counter){name, 0, depth, flattener->frames.items[depth].element};
        }
        counter->value = number + (property == PROPERTY_COUNTER_INCREMENT ? counter->value : 0);
    }
}

static void apply_counter_properties(struct flattener *flattener, size_t depth)
{
    drop_ended_counters(flattener);
    for (unsigned property = PROPERTY_COUNTER_RESET; property <= PROPERTY_COUNTER_SET; property++)
        if (flattener->cascade.has_texts >> property & 1)
            change_counters(flattener, (enum property)property, (uint32_t)depth);
}

static void write_content(struct flattener *flattener, slice text)
{
    spend(flattener->document->heap->guard,
          COST_SELECTOR_STEP + 2 * COST_OUTPUT_BYTE * text.length);
    bytes_append(flattener->document->heap, &flattener->scratch, text);
}

static void write_ordinal(struct flattener *flattener, int64_t value, enum list_style style)
{
    char digits[LONGEST_ORDINAL];
    write_content(flattener, slice_between(digits, format_ordinal(digits, value, style)));
}

/* counter(name, style) or counters(name, separator, style). */
static void write_counter(struct flattener *flattener, const struct css_token *function)
{
    struct css_lexer lexer;
    css_start(&lexer, function->inside, &flattener->document->strings);
    slice name = lexer.token.kind == CSS_IDENT ? lexer.token.text : SLICE(""),
          separator = SLICE("");
    enum list_style style = LIST_DECIMAL;
    for (css_advance(&lexer); !css_at_end(&lexer); css_advance(&lexer)) {
        if (lexer.token.kind == CSS_STRING)
            separator = lexer.token.text;
        else if (lexer.token.kind == CSS_IDENT)
            style = list_style_named(lexer.token.word);
    }
    const struct counter *innermost = innermost_counter(flattener, name);
    const struct list_numbering *list = &ARRAY_LAST(flattener->lists);
    if (!innermost) {
        write_ordinal(flattener, SLICE_IS(name, "list-item") ? list->next - list->step : 0, style);
        return;
    }
    for (const struct counter *outer = flattener->counters.items;
         outer < innermost && function->word == WORD_COUNTERS; outer++) {
        spend(flattener->document->heap->guard, COST_SELECTOR_STEP + name.length / VEC_SIZE);
        if (slice_equal(outer->name, name)) {
            write_ordinal(flattener, outer->value, style);
            write_content(flattener, separator);
        }
    }
    write_ordinal(flattener, innermost->value, style);
}

static slice quotation_mark(struct flattener *flattener, bool opens)
{
    flattener->quote_depth -= !opens && flattener->quote_depth;
    bool is_inner = flattener->quote_depth % 2;
    flattener->quote_depth += opens;
    return opens ? (is_inner ? SLICE("‘") : SLICE("“")) : (is_inner ? SLICE("’") : SLICE("”"));
}

/* Icon fonts keep their glyphs in the private use areas, where they mean nothing without the font.
 */
static slice without_private_use(struct arena *strings, slice text)
{
    text = utf8_clean(strings, text);
    char *out = arena_reserve(strings, text.length);
    for (const char *p = text.data; p < slice_end(text);) {
        uint32_t c = utf8_next(&p);
        if ((c < 0xe000 && c != SOFT_HYPHEN) || (c > 0xf8ff && c < 0xf0000))
            out = utf8_put(out, c);
    }
    return arena_commit(strings, out);
}

static slice evaluate_content(struct flattener *flattener, slice value, uint32_t element)
{
    struct document *document = flattener->document;
    struct css_lexer lexer;
    const struct css_token *token = &lexer.token;
    flattener->scratch.count = 0;
    drop_ended_counters(flattener);
    for (css_start(&lexer, value, &document->strings);
         !css_at_end(&lexer) && token->delimiter != '/'; css_advance(&lexer)) {
        const struct attribute *attribute;
        if (token->kind == CSS_STRING)
            write_content(flattener, token->text);
        else if (token->word == WORD_OPEN_QUOTE || token->word == WORD_CLOSE_QUOTE)
            write_content(flattener, quotation_mark(flattener, token->word == WORD_OPEN_QUOTE));
        else if (token->kind == CSS_FUNCTION &&
                 (token->word == WORD_COUNTER || token->word == WORD_COUNTERS))
            write_counter(flattener, token);
        else if (token->kind == CSS_FUNCTION && token->word == WORD_ATTR &&
                 (attribute =
                      find_attribute_named(document, value_at(document, element)->attributes,
                                           slice_trim(token->inside))))
            write_content(flattener, attribute_value(document, attribute));
    }
    return without_private_use(&document->strings, bytes_slice(&flattener->scratch));
}

static bool is_unmarked_item(const struct flattener *flattener, const struct frame *frame)
{
    const struct flow *flow = &flattener->flow;
    return frame->closing & CLOSES_BLOCK && flow_block(flow)->kind == HTMLRUNS_ITEM &&
           flow_block_is_empty(flow);
}

static void add_pseudo_element(struct flattener *flattener, const struct frame *frame,
                               struct pseudo_content pseudo, bool is_before)
{
    struct flow *flow = &flattener->flow;
    slice text = evaluate_content(flattener, pseudo.content, frame->element);
    htmlruns_style style;
    derive_run_style(&style, &frame->run, pseudo.style);
    style = as_generated(style);
    bool is_block = style_get(pseudo.style, DISPLAY) >= DISPLAY_BLOCK;
    /* White space alone is a "clearfix", or holds a shape. */
    if (!is_readable(pseudo.style) || is_hidden(pseudo.style) ||
        (is_block && !skip_space(text).length))
        return;
    if (is_before && is_unmarked_item(flattener, frame) && skip_space(text).length) {
        style = (htmlruns_style){.flags = HTMLRUNS_GENERATED, .labels = style.labels};
        text = tidy_line(&flattener->document->strings, text);
        flow_literal(flow, text, &style);
        flow_literal(flow, SLICE(" "), &style);
        flow_end_marker(flow);
        flow_block(flow)->flags |=
            slice_find(pseudo.content, SLICE("counter")) ? HTMLRUNS_ORDERED : 0;
        return;
    }
    if (is_block && !is_before)
        flow_space(flow, &style);
    flow_text(flow, text, &style, style_get(pseudo.style, WHITE_SPACE));
    if (is_block && is_before)
        flow_space(flow, &style);
}

/* Its content has no data where no rule sets it. */
static struct pseudo_content compute_pseudo_element(struct flattener *flattener,
                                                    const struct frame *frame,
                                                    enum pseudo_element which)
{
    struct cascade *cascade = &flattener->cascade;
    struct pseudo_content pseudo = {0};
    if (cascade->pseudo_elements >> which & 1) {
        pseudo.style = compute_pseudo_style(cascade, which, &frame->computed);
        if (cascade->has_texts >> PROPERTY_CONTENT & 1)
            pseudo.content = cascade->texts[PROPERTY_CONTENT];
    }
    return pseudo;
}

static void add_quotation_mark(struct flattener *flattener, const struct frame *frame, bool opens)
{
    htmlruns_style style = as_generated(frame->run);
    if (is_readable(frame->computed.style))
        flow_literal(&flattener->flow, quotation_mark(flattener, opens), &style);
}

NEVER_INLINE void open_generated_content(struct flattener *flattener, struct frame *frame)
{
    size_t depth = flattener->frames.count - 1;
    apply_counter_properties(flattener, depth - 1);
    struct pseudo_content before = compute_pseudo_element(flattener, frame, PSEUDO_BEFORE);
    if (before.content.data) {
        apply_counter_properties(flattener, depth);
        add_pseudo_element(flattener, frame, before, true);
    } else if (frame->closing & CLOSES_QUOTE) {
        add_quotation_mark(flattener, frame, true);
    }
    struct pseudo_content after = compute_pseudo_element(flattener, frame, PSEUDO_AFTER);
    if (after.content.data) {
        *ARRAY_PUSH(flattener->document->heap, flattener->afters) = after;
        frame->closing |= CLOSES_WITH_CONTENT;
    }
}

NEVER_INLINE void close_generated_content(struct flattener *flattener, const struct frame *frame)
{
    if (frame->closing & CLOSES_WITH_CONTENT)
        add_pseudo_element(flattener, frame, flattener->afters.items[--flattener->afters.count],
                           false);
    else
        add_quotation_mark(flattener, frame, false);
}
