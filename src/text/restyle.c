/* Changes the style of a range of a finished text. */
#include "base/utf8.h"
#include "text/builder.h"

/* Each end of the range may split a run. */
enum { NEW_RUNS = 2 };

static void reserve_runs(void *argument)
{
    htmlruns_text *text = argument;
    text_builder *builder = text->storage;
    builder->styled.runs.count = text->run_count;
    ARRAY_RESERVE(&builder->heap, builder->styled.runs, NEW_RUNS);
    text->runs = builder->styled.runs.items;
}

static htmlruns_status make_room_for_runs(htmlruns_text *text)
{
    if (text->storage->is_shrunk)
        return text_shrink(text, NEW_RUNS);
    struct guard guard;
    text->storage->heap.guard = &guard;
    return guard_run(&guard, 0, reserve_runs, text);
}

/* Makes a run start at the offset, and returns its index. */
static size_t split_runs(htmlruns_text *text, size_t offset)
{
    if (offset == text->length)
        return text->run_count;
    htmlruns_run *run = (htmlruns_run *)htmlruns_run_at(text, offset);
    size_t index = (size_t)(run - text->runs);
    if (run->start == offset)
        return index;
    memmove(run + 1, run, (text->run_count++ - index) * sizeof *run);
    run[0].end = run[1].start = (uint32_t)offset;
    return index + 1;
}

/* Joins like neighbours among the runs from `first` to `last`. */
static void join_runs(htmlruns_text *text, size_t first, size_t last)
{
    htmlruns_run *runs = (htmlruns_run *)text->runs;
    size_t kept = first;
    for (size_t i = first + 1; i <= last; i++) {
        if (same_style(&runs[kept].style, &runs[i].style))
            runs[kept].end = runs[i].end;
        else
            runs[++kept] = runs[i];
    }
    memmove(runs + kept + 1, runs + last + 1, (text->run_count - last - 1) * sizeof *runs);
    text->run_count -= last - kept;
}

static void change_style(htmlruns_style *style, const htmlruns_change *change)
{
    style->flags = (uint16_t)((style->flags | change->add) & ~change->remove);
    style->defaults &= (uint8_t) ~(change->add | change->remove);
    style->labels = (style->labels | change->add_labels) & ~change->remove_labels;
    style->color = change->color ? change->color : style->color;
    style->background = change->background ? change->background : style->background;
}

static bool is_rgb_or_unset(htmlruns_color color)
{
    return !color || color >> 24 == HTMLRUNS_RGB >> 24;
}

htmlruns_status htmlruns_restyle(htmlruns_text *text, size_t start, size_t end,
                                 const htmlruns_change *change)
{
    if (!text || !text->storage || text->storage->is_laid_out || !change || start > end ||
        end > text->length || is_continuation(text->utf8[start]) ||
        is_continuation(text->utf8[end]) || (change->add | change->remove) & ~PEN_FLAGS ||
        !is_rgb_or_unset(change->color) || !is_rgb_or_unset(change->background))
        return HTMLRUNS_ERROR_ARGUMENT;
    htmlruns_status status = start < end ? make_room_for_runs(text) : HTMLRUNS_OK;
    if (status || start == end)
        return status;
    size_t first = split_runs(text, start), after = split_runs(text, end);
    for (size_t i = first; i < after; i++)
        change_style((htmlruns_style *)&text->runs[i].style, change);
    join_runs(text, first - (first > 0), MIN(after, text->run_count - 1));
    return HTMLRUNS_OK;
}
