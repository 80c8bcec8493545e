/* Each way to choose names its pieces, and the text is cut once. */
#include "converter/choose.h"

#include "base/utf8.h"
#include "flatten/sizes.h"

enum { FIRST_IDEOGRAPHIC = 0x3040, LAST_IDEOGRAPHIC = 0x9fff };

static void set_fates(byte_array *fates, struct range range, enum fate fate)
{
    memset(fates->items + range.start, (int)fate, range.end - range.start);
}

static void choose_selected(struct excerpt *excerpt, const struct outline *outline)
{
    const text_builder *text = excerpt->text;
    set_fates(&excerpt->image_fates, (struct range){0, (uint32_t)text->images.count}, FATE_CUT);
    uint32_t images_done = 0, labelled_done = 0;
    for (size_t i = 0; i < outline->entries.count; i++) {
        struct outline_entry entry = outline->entries.items[i];
        if (!entry.is_selected)
            continue;
        flow_settle_range(text, &entry.text.start, &entry.text.end);
        choose_piece(excerpt, entry.text, padded_empty());
        if (entry.images.start >= images_done) {
            set_fates(&excerpt->image_fates, entry.images, FATE_KEPT);
            images_done = entry.images.end;
        }
        if (entry.labelled.start >= labelled_done) {
            set_fates(&excerpt->element_fates, entry.labelled, FATE_KEPT);
            labelled_done = entry.labelled.end;
        }
    }
    narrow_excerpt(excerpt);
}

/* Where words are not spaced, each character counts as one. */
static uint32_t count_quoted_words(slice text)
{
    uint32_t count = 0;
    bool is_in_word = false;
    for (const char *p = text.data; p < slice_end(text);) {
        uint32_t c = utf8_next(&p);
        bool is_gap = c <= ' ' || c == NO_BREAK_SPACE || c == '>',
             is_alone = c >= FIRST_IDEOGRAPHIC && c <= LAST_IDEOGRAPHIC;
        count += is_alone || (!is_gap && !is_in_word);
        is_in_word = !is_gap && !is_alone;
    }
    return count;
}

static slice fold_line(struct arena *strings, slice quoted)
{
    uint32_t words = count_quoted_words(quoted);
    slice before = SLICE("[quoted mail: "), after = words == 1 ? SLICE(" word]") : SLICE(" words]");
    char *out = arena_reserve(strings, before.length + MOST_DIGITS + after.length);
    return arena_commit(strings,
                        copy_padded(format_decimal(copy_padded(out, before), words), after));
}

/* Returns whether there is any to fold. */
static bool fold_quotes(struct excerpt *excerpt, const struct mail *mail, struct arena *strings)
{
    slice text = bytes_slice(&excerpt->text->styled.bytes);
    uint32_t done = 0;
    for (size_t i = 0; i < mail->parts.count; i++) {
        struct range quoted = mail->parts.items[i].text;
        if (!mail->parts.items[i].may_fold)
            continue;
        choose_piece(excerpt, (struct range){done, quoted.start}, padded_empty());
        choose_piece(
            excerpt, quoted,
            fold_line(strings, (slice){text.data + quoted.start, quoted.end - quoted.start}));
        done = quoted.end;
    }
    choose_piece(excerpt, (struct range){done, (uint32_t)text.length}, padded_empty());
    narrow_excerpt(excerpt);
    return done > 0;
}

void choose_part(struct chooser *chooser, struct flattener *flattener)
{
    const struct settings *settings = flattener->walk.settings;
    struct document *document = flattener->walk.document;
    text_builder *text = flattener->walk.flow.text;
    struct excerpt *excerpt = &chooser->excerpt;
    bool is_cut = settings->has_selection;
    start_excerpt(excerpt, document->heap, text);
    if (settings->has_selection)
        choose_selected(excerpt, &flattener->outline);
    if (settings->is_reader)
        is_cut |= choose_main_content(&chooser->survey, excerpt, document, &flattener->outline);
    if (settings->quotes == HTMLRUNS_QUOTES_FOLD)
        is_cut |= fold_quotes(excerpt, &flattener->producers.mail, &document->strings);
    if (!is_cut)
        return;
    cut_to_excerpt(excerpt);
    relate_sizes_to_body(text);
}
