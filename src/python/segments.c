/* Laid-out text as lines of segments, for a toolkit that does the drawing. */
#include "python/module.h"

enum { REMEMBERED_PENS = 31 };

struct segmenter {
    const struct module_state *state;
    const htmlruns_text *text;
    const htmlruns_ansi_options *ansi;
    const htmlruns_run *run;
    PyObject *targets; /* for each link, its href and its hyperlink */
    struct {
        htmlruns_pen key;
        PyObject *pen;
    } pens[REMEMBERED_PENS];
};

/* Borrowed, until the next call. */
static PyObject *pen_of(struct segmenter *segmenter, const htmlruns_style *style)
{
    htmlruns_pen pen = htmlruns_pen_for(style, segmenter->ansi);
    size_t slot = (pen.color + 3 * pen.background + 7 * pen.flags) % REMEMBERED_PENS;
    PyObject **known = &segmenter->pens[slot].pen;
    if (*known && memcmp(&pen, &segmenter->pens[slot].key, sizeof pen) == 0)
        return *known;
    Py_XDECREF(*known);
    segmenter->pens[slot].key = pen;
    *known = new_record(segmenter->state->classes[CLASS_Pen],
                        Py_BuildValue("NNOOOOOO", new_color(pen.color), new_color(pen.background),
                                      HAS(pen.flags, BOLD), HAS(pen.flags, ITALIC),
                                      HAS(pen.flags, UNDERLINE), HAS(pen.flags, STRIKE),
                                      HAS(pen.flags, DIM), HAS(pen.flags, REVERSE)));
    return *known;
}

static PyObject *new_segment(struct segmenter *segmenter, uint32_t start, uint32_t end)
{
    const htmlruns_style *style = &segmenter->run->style;
    Py_ssize_t target = 2 * (Py_ssize_t)style->link;
    PyObject *pen = pen_of(segmenter, style);
    PyObject *text =
        pen ? new_string((htmlruns_string){segmenter->text->utf8 + start, end - start}) : NULL;
    PyObject *fields = text
                           ? PyTuple_Pack(4, text, pen, PyTuple_GetItem(segmenter->targets, target),
                                          PyTuple_GetItem(segmenter->targets, target + 1))
                           : NULL;
    Py_XDECREF(text);
    return new_record(segmenter->state->classes[CLASS_Segment], fields);
}

static PyObject *new_line(struct segmenter *segmenter, const htmlruns_line *line)
{
    PyObject *segments = PyList_New(0);
    for (uint32_t at = line->start, end; segments && at < line->end; at = end) {
        while (segmenter->run->end <= at)
            segmenter->run++;
        end = segmenter->run->end < line->end ? segmenter->run->end : line->end;
        PyObject *segment = new_segment(segmenter, at, end);
        if (!segment || PyList_Append(segments, segment))
            Py_CLEAR(segments);
        Py_XDECREF(segment);
    }
    return segments;
}

/* The first two are for text that is in no link. */
static PyObject *new_targets(const htmlruns_text *text)
{
    PyObject *targets = PyTuple_New(2 * (Py_ssize_t)text->link_count + 2);
    for (size_t i = 0; targets && i < 2 * text->link_count + 2; i++) {
        const htmlruns_link *link = i < 2 ? NULL : &text->links[i / 2 - 1];
        htmlruns_string url = !link ? (htmlruns_string){0} : i % 2 ? link->hyperlink : link->href;
        PyObject *target = url.length ? new_string(url) : Py_NewRef(Py_None);
        if (!target || PyTuple_SetItem(targets, (Py_ssize_t)i, target))
            Py_CLEAR(targets);
    }
    return targets;
}

static PyObject *segment_lines(const struct module_state *state, const htmlruns_text *text,
                               const htmlruns_ansi_options *ansi)
{
    struct segmenter segmenter = {.state = state,
                                  .text = text,
                                  .ansi = ansi,
                                  .run = text->runs,
                                  .targets = new_targets(text)};
    PyObject *lines = segmenter.targets ? PyList_New((Py_ssize_t)text->line_count) : NULL;
    for (size_t i = 0; lines && i < text->line_count; i++) {
        PyObject *line = new_line(&segmenter, &text->lines[i]);
        if (!line || PyList_SetItem(lines, (Py_ssize_t)i, line))
            Py_CLEAR(lines);
    }
    for (size_t i = 0; i < REMEMBERED_PENS; i++)
        Py_XDECREF(segmenter.pens[i].pen);
    Py_XDECREF(segmenter.targets);
    return lines;
}

PyObject *new_lines(const struct call *call, const htmlruns_text *text)
{
    struct view view;
    htmlruns_text laid_out = {0};
    if (!read_view(call, text, &view))
        return NULL;
    PyThreadState *thread = view.layout.measure ? NULL : release_gil_for(text->length);
    htmlruns_status status = htmlruns_layout(text, &view.layout, &laid_out);
    regain_gil(thread);
    PyObject *lines = !PyErr_Occurred() && succeeded(call->state, status, NULL)
                          ? segment_lines(call->state, &laid_out, &view.ansi)
                          : NULL;
    htmlruns_text_free(&laid_out);
    return lines;
}
