/* Reading the input: the run at an offset, and what is blank. */
#include "layout/context.h"

#include "base/utf8.h"

enum { NEARBY_RUNS = 8 };

const htmlruns_run *run_at(struct layout *layout, uint32_t offset)
{
    const htmlruns_run *run = layout->run, *runs = layout->in->runs;
    for (int tries = NEARBY_RUNS; tries; tries--) {
        if (run->start <= offset && offset < run->end)
            return layout->run = run;
        run += offset < run->start ? -1 : 1;
    }
    run = runs;
    for (size_t count = layout->in->run_count; count > 1; count -= count / 2)
        run += run[count / 2].start <= offset ? count / 2 : 0;
    return layout->run = run;
}

static bool is_padding(uint32_t c)
{
    if (c < 0x80)
        return c <= ' ';
    return c == NO_BREAK_SPACE || c == SOFT_HYPHEN || c == 0x34f || (c >= 0x2000 && c <= 0x200c) ||
           c == 0x202f || c == 0x2060 || c == 0x3000 || c == 0xfeff;
}

ALWAYS_INLINE const char *trim_padding(const char *start, const char *end)
{
    while (end > start && (signed char)end[-1] <= ' ' && is_padding(utf8_at(utf8_back(end))))
        end = utf8_back(end);
    return end;
}

const char *skip_padding(const char *p, const char *end)
{
    while (p < end && (signed char)*p <= ' ' && *p != '\n' && is_padding(utf8_at(p)))
        utf8_next(&p);
    return p;
}

/* It is charged, since every level of nested tables asks it of the same text. */
bool is_blank(const struct layout *layout, slice text)
{
    const char *end = trim_padding(text.data, slice_end(text));
    spend(layout->heap->guard, (size_t)(slice_end(text) - end));
    return end == text.data;
}
