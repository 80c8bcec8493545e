/* Masks spoilers and the like. */
#include "layout/lines/concealment.h"

#include "layout/measure.h"

void conceal_targets(struct layout *layout)
{
    text_builder *out = layout->out;
    htmlruns_string nothing = as_string(padded_empty());
    for (size_t i = 0; i < layout->in->run_count; i++) {
        const htmlruns_style *style = &layout->in->runs[i].style;
        if (!is_concealed(layout, style))
            continue;
        if (style->link)
            out->links.items[style->link - 1] =
                (htmlruns_link){.href = nothing, .hyperlink = nothing};
        if (style->image && out->images.count)
            out->images.items[style->image - 1] = nothing;
    }
}

void add_mask(struct layout *layout, struct styled_text *to, slice text, uint32_t labels)
{
    htmlruns_style style;
    set_added_style(&style, HTMLRUNS_ROLE_TEXT, labels, 0);
    for (const char *p = text.data, *end = slice_end(text); p < end;) {
        slice word = slice_between(p, scan(p, end, test_space)),
              space = slice_between(slice_end(word), scan(slice_end(word), end, test_not_space));
        size_t start = to->bytes.count;
        add_glyphs(layout, to, SLICE(MASK_GLYPH), width_of(layout, word), &style);
        note_replaced(layout, to, start, word);
        append_input(layout, to, space, &style);
        p = slice_end(space);
    }
    spend(layout->heap->guard, COST_OUTPUT_BYTE * text.length);
}
