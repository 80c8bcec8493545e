/* Joins the chosen pieces, and renumbers what they still use. */
#include "text/excerpt.h"

void start_excerpt(struct excerpt *excerpt, struct heap *heap, text_builder *text)
{
    excerpt->heap = heap;
    excerpt->text = text;
    excerpt->pieces.count = excerpt->chosen.count = 0;
    excerpt->heading = padded_empty();
    *ARRAY_PUSH(heap, excerpt->pieces) = (struct piece){.end = (uint32_t)text->styled.bytes.count};
    ARRAY_ZERO(heap, excerpt->image_fates, text->images.count);
    ARRAY_ZERO(heap, excerpt->element_fates, text->elements.count);
    styled_seal(&text->heap, &text->styled);
}

static slice excerpt_source(const struct excerpt *excerpt, uint32_t start, uint32_t end)
{
    return (slice){excerpt->text->styled.bytes.items + start, end - start};
}

void choose_piece(struct excerpt *excerpt, struct range range, slice stand_in)
{
    const char *bytes = excerpt->text->styled.bytes.items;
    while (range.start < range.end && bytes[range.start] == '\n')
        range.start++;
    while (range.start < range.end && bytes[range.end - 1] == '\n')
        range.end--;
    if (range.start >= range.end)
        return;
    if (excerpt->chosen.count && !ARRAY_LAST(excerpt->chosen).stand_in.length && !stand_in.length) {
        struct piece *last = &ARRAY_LAST(excerpt->chosen);
        slice gap = excerpt_source(excerpt, last->end, MAX(last->end, range.start));
        if (range.start < last->end ||
            (!skip_space(gap).length && contains(gap, test_line_or_cell_end))) {
            last->end = MAX(last->end, range.end);
            return;
        }
    }
    *ARRAY_PUSH(excerpt->heap, excerpt->chosen) =
        (struct piece){.start = range.start, .end = range.end, .stand_in = stand_in};
}

void narrow_excerpt(struct excerpt *excerpt)
{
    piece_array *common = &excerpt->spare;
    common->count = 0;
    for (size_t i = 0, j = 0; i < excerpt->pieces.count && j < excerpt->chosen.count;) {
        const struct piece *a = &excerpt->pieces.items[i], *b = &excerpt->chosen.items[j];
        struct piece both = {.start = MAX(a->start, b->start),
                             .end = MIN(a->end, b->end),
                             .stand_in = a->stand_in.length ? a->stand_in : b->stand_in};
        if (both.start < both.end)
            *ARRAY_PUSH(excerpt->heap, *common) = both;
        i += a->end == both.end;
        j += b->end == both.end;
    }
    piece_array old = excerpt->pieces;
    excerpt->pieces = *common;
    *common = old;
    excerpt->chosen.count = 0;
}

const struct piece *piece_after(const struct excerpt *excerpt, uint32_t offset)
{
    size_t low = 0, high = excerpt->pieces.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (excerpt->pieces.items[middle].end > offset)
            high = middle;
        else
            low = middle + 1;
    }
    return low < excerpt->pieces.count ? &excerpt->pieces.items[low] : NULL;
}

static uint32_t place_offset(const struct piece *piece, uint32_t offset)
{
    if (offset <= piece->start)
        return piece->placed;
    return piece->placed + (piece->stand_in.length ? (uint32_t)piece->stand_in.length
                                                   : MIN(offset, piece->end) - piece->start);
}

struct range place_range(const struct excerpt *excerpt, uint32_t start, uint32_t end)
{
    uint32_t length = (uint32_t)excerpt->styled.bytes.count;
    const struct piece *first = piece_after(excerpt, start - (start && start == end));
    if (!first)
        return (struct range){length, length};
    uint32_t placed = place_offset(first, start);
    if (end <= first->start || start == end)
        return (struct range){placed, placed};
    const struct piece *last = piece_after(excerpt, end - 1);
    last = !last ? &ARRAY_LAST(excerpt->pieces) : last - (last->start >= end);
    return (struct range){placed, place_offset(last, end)};
}

/* Whether some of a range is still shown. An empty one may lie at a piece's edge. */
static bool survives_cut(const struct excerpt *excerpt, uint32_t start, uint32_t end,
                         enum fate fate)
{
    const struct piece *piece = piece_after(excerpt, start - (start && start == end));
    bool is_met = piece && piece->start < end + (start == end);
    if (fate == FATE_CUT ||
        (is_met && piece->stand_in.length && piece->start <= start && end <= piece->end))
        return false;
    return is_met || (fate == FATE_KEPT && start == end);
}

/* Pieces are parted by a blank line where there was one between them. */
static void add_piece_break(struct excerpt *excerpt, const struct piece *piece)
{
    slice gap = excerpt_source(excerpt, piece[-1].end, piece->start);
    bool is_blank = scan_for_pair(gap.data, slice_end(gap), '\n', '\n') < slice_end(gap);
    styled_repeat(excerpt->heap, &excerpt->styled, SLICE("\n"), 1U + is_blank, &unstyled);
}

static void join_pieces(struct excerpt *excerpt)
{
    static const htmlruns_style generated = {.flags = HTMLRUNS_GENERATED},
                                heading = {.flags = HTMLRUNS_GENERATED | HTMLRUNS_BOLD,
                                           .defaults = HTMLRUNS_BOLD};
    struct styled_text *out = &excerpt->styled;
    const htmlruns_run *run = excerpt->text->styled.runs.items;
    styled_clear(out);
    if (!excerpt->pieces.count)
        excerpt->heading.length = 0;
    styled_append(excerpt->heap, out, excerpt->heading, &heading);
    styled_repeat(excerpt->heap, out, SLICE("\n\n"), excerpt->heading.length > 0, &unstyled);
    for (size_t i = 0; i < excerpt->pieces.count; i++) {
        struct piece *piece = &excerpt->pieces.items[i];
        if (i)
            add_piece_break(excerpt, piece);
        piece->placed = (uint32_t)out->bytes.count;
        styled_append(excerpt->heap, out, piece->stand_in, &generated);
        for (uint32_t at = piece->start; at < piece->end && !piece->stand_in.length;) {
            while (run->end <= at)
                run++;
            uint32_t end = MIN(run->end, piece->end);
            styled_append(excerpt->heap, out, excerpt_source(excerpt, at, end), &run->style);
            at = end;
        }
    }
}

/* Below, `numbers` first marks the entries in use, and then has their new numbers, from 1. */

static void cut_images(struct excerpt *excerpt)
{
    text_builder *text = excerpt->text;
    uint32_t *numbers = excerpt->image_numbers.items, count = 0;
    for (size_t i = 0; i < text->images.count; i++) {
        htmlruns_image image = text->image_details.items[i];
        if (!numbers[i + 1] && !survives_cut(excerpt, image.start, image.end,
                                             (enum fate)excerpt->image_fates.items[i]))
            continue;
        struct range placed = place_range(excerpt, image.start, image.end);
        image.start = placed.start;
        image.end = placed.end;
        excerpt->link_numbers.items[image.link] = true;
        text->images.items[count] = image.src;
        text->image_details.items[count] = image;
        numbers[i + 1] = ++count;
    }
    numbers[0] = 0;
    text->images.count = text->image_details.count = count;
}

static void cut_links(struct excerpt *excerpt)
{
    text_builder *text = excerpt->text;
    uint32_t *numbers = excerpt->link_numbers.items, count = 0;
    for (size_t i = 0; i < text->links.count; i++) {
        if (!numbers[i + 1])
            continue;
        text->links.items[count] = text->links.items[i];
        numbers[i + 1] = ++count;
    }
    numbers[0] = 0;
    text->links.count = count;
    for (size_t i = 0; i < text->images.count; i++)
        text->image_details.items[i].link = numbers[text->image_details.items[i].link];
}

static void cut_elements_and_anchors(struct excerpt *excerpt)
{
    text_builder *text = excerpt->text;
    size_t count = 0;
    for (size_t i = 0; i < text->elements.count; i++) {
        htmlruns_element element = text->elements.items[i];
        if (!survives_cut(excerpt, element.start, element.end,
                          (enum fate)excerpt->element_fates.items[i]))
            continue;
        struct range placed = place_range(excerpt, element.start, element.end);
        element.start = placed.start;
        element.end = placed.end;
        text->elements.items[count++] = element;
    }
    text->elements.count = count;
    count = 0;
    for (size_t i = 0; i < text->anchors.count; i++) {
        htmlruns_anchor anchor = text->anchors.items[i];
        if (!survives_cut(excerpt, anchor.offset, anchor.offset + 1, FATE_BY_OFFSET))
            continue;
        anchor.offset = place_range(excerpt, anchor.offset, anchor.offset + 1).start;
        text->anchors.items[count++] = anchor;
    }
    text->anchors.count = count;
}

void cut_to_excerpt(struct excerpt *excerpt)
{
    text_builder *text = excerpt->text;
    const struct styled_text *joined = &excerpt->styled;
    join_pieces(excerpt);
    ARRAY_ZERO(excerpt->heap, excerpt->link_numbers, text->links.count + 1);
    ARRAY_ZERO(excerpt->heap, excerpt->image_numbers, text->images.count + 1);
    uint32_t *links = excerpt->link_numbers.items, *images = excerpt->image_numbers.items;
    for (size_t i = 0; i < joined->runs.count; i++)
        links[joined->runs.items[i].style.link] = images[joined->runs.items[i].style.image] = true;
    cut_images(excerpt);
    cut_links(excerpt);
    cut_elements_and_anchors(excerpt);
    cut_blocks(excerpt);

    styled_clear(&text->styled);
    styled_append(&text->heap, &text->styled, bytes_slice(&joined->bytes), &unstyled);
    for (size_t i = 0; i < joined->runs.count; i++) {
        htmlruns_run run = joined->runs.items[i];
        set_style_word(&run.style, 2, links[run.style.link], images[run.style.image]);
        *ARRAY_PUSH(&text->heap, text->styled.runs) = run;
    }
    text->styled.covered = joined->covered;
}
