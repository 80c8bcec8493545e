/* The body's size is the one with the most text, but a mail's small print is often longer than
 * its message, so a size that is easy to read wins with less. */
#include "flatten/sizes.h"

enum {
    WHOLE = 100,
    SMALLEST_EASY = 81, /* 13 pixels */
    LARGEST_EASY = 138, /* 22 */
    EASY_ADVANTAGE = 6,
    SIZE_BINS = 256
};

static unsigned size_of(const htmlruns_run *run)
{
    return run->style.size ? run->style.size : WHOLE;
}

static bool may_be_body(const htmlruns_run *run)
{
    return !(run->style.flags & (HTMLRUNS_BOLD | HTMLRUNS_CODE | HTMLRUNS_GENERATED));
}

/* Which runs are white space follows no pattern, so the answer decides no branch. */
static bool is_white_space(const struct styled_text *styled, const htmlruns_run *run)
{
    slice text = {styled->bytes.items + run->start, run->end - run->start};
    uint32_t shown = mask_at(text.data, test_not_space);
    return LIKELY(shown) ? first_bit(shown) >= text.length : !skip_space(text).length;
}

static unsigned body_size(const struct styled_text *styled)
{
    uint32_t weights[SIZE_BINS] = {0};
    uint64_t most = 0;
    unsigned body = WHOLE;
    for (size_t i = 0; i < styled->runs.count; i++) {
        const htmlruns_run *run = &styled->runs.items[i];
        unsigned size = size_of(run);
        if (UNLIKELY(size >= SIZE_BINS))
            continue;
        weights[size] +=
            (run->end - run->start) * (may_be_body(run) & !is_white_space(styled, run));
        uint64_t weight = (uint64_t)weights[size] *
                          (size >= SMALLEST_EASY && size <= LARGEST_EASY ? EASY_ADVANTAGE : 1);
        body = weight > most ? size : body;
        most = MAX(most, weight);
    }
    return body;
}

void relate_sizes_to_body(text_builder *text)
{
    struct styled_text *styled = &text->styled;
    size_t first = 0;
    while (first < styled->runs.count &&
           !(styled->runs.items[first].style.size && may_be_body(&styled->runs.items[first])))
        first++;
    if (first == styled->runs.count)
        return;
    styled_seal(&text->heap, styled);
    unsigned body = body_size(styled);
    if (body == WHOLE)
        return;
    htmlruns_run *kept = styled->runs.items, *end = kept + styled->runs.count;
    for (htmlruns_run *run = kept; run < end; run++) {
        /* Breaks and markers were given no size, and keep none. */
        bool is_sized = !!run->style.size |
                        !(!!(run->style.flags & HTMLRUNS_GENERATED) | is_white_space(styled, run));
        unsigned size = MIN((size_of(run) * WHOLE + body / 2) / body, UINT16_MAX);
        set_style_details(&run->style, size * (is_sized & (size != WHOLE)), run->style.token,
                          run->style.defaults);
        if (run > styled->runs.items && same_style(&kept[-1].style, &run->style))
            kept[-1].end = run->end;
        else
            set_run(kept++, run->start, run->end, &run->style);
    }
    styled->runs.count = (size_t)(kept - styled->runs.items);
    /* The last run, where it is unstyled, comes back when the text is sealed. */
    if (is_unstyled(&kept[-1].style)) {
        styled->covered = kept[-1].start;
        styled->runs.count--;
    }
}
