/* A text's runs, blocks, images, elements and anchors as the named tuples of _types.py. */
#include "python/module.h"

enum { CHECKPOINT_BYTES = 256 };

struct recorder {
    const struct module_state *state;
    const htmlruns_text *text;
    Py_ssize_t *checkpoints;  /* the code points before every CHECKPOINT_BYTES bytes */
    PyObject *hrefs, *labels; /* tuples of str, so that runs share them */
};

typedef PyObject *record_maker(const struct recorder *recorder, size_t index);

static Py_ssize_t index_of(const struct recorder *recorder, size_t offset)
{
    size_t checkpoint = offset / CHECKPOINT_BYTES;
    return recorder->checkpoints[checkpoint] +
           (Py_ssize_t)htmlruns_count(recorder->text, checkpoint * CHECKPOINT_BYTES, offset,
                                      HTMLRUNS_CODEPOINTS);
}

PyObject *new_record(PyObject *type, PyObject *fields)
{
    newfunc new_tuple = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *arguments = fields ? PyTuple_Pack(1, fields) : NULL;
    PyObject *record = arguments ? new_tuple((PyTypeObject *)type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    Py_XDECREF(fields);
    return record;
}

static PyObject *new_tuple_of(const struct recorder *recorder, size_t count, record_maker *make)
{
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        PyObject *item = make(recorder, i);
        if (!item || PyTuple_SetItem(tuple, (Py_ssize_t)i, item))
            Py_CLEAR(tuple);
    }
    return tuple;
}

PyObject *new_color(htmlruns_color color)
{
    if (!color)
        Py_RETURN_NONE;
    if (color & HTMLRUNS_PALETTE)
        return PyLong_FromLong(color & 255);
    return PyUnicode_FromFormat("#%06x", (int)(color & 0xffffff));
}

static PyObject *new_href(const struct recorder *recorder, size_t index)
{
    return new_string(recorder->text->links[index].href);
}

static PyObject *new_label(const struct recorder *recorder, size_t index)
{
    return new_string(recorder->text->labels[index]);
}

/* Borrowed. */
static PyObject *href_of(const struct recorder *recorder, uint32_t link)
{
    return link ? PyTuple_GetItem(recorder->hrefs, link - 1) : Py_None;
}

/* A tuple of those of the names whose bit is set. */
static PyObject *new_subset(PyObject *names, uint32_t bits)
{
    PyObject *subset = PyTuple_New(__builtin_popcount(bits));
    for (Py_ssize_t i = 0; subset && bits; bits &= bits - 1)
        PyTuple_SetItem(subset, i++, Py_NewRef(PyTuple_GetItem(names, __builtin_ctz(bits))));
    return subset;
}

static PyObject *new_defaults(unsigned defaults)
{
    PyObject *names = defaults
                          ? Py_BuildValue("sssss", "bold", "italic", "underline", "strike", "code")
                          : PyTuple_New(0);
    PyObject *subset = names ? new_subset(names, defaults & (2 * HTMLRUNS_CODE - 1)) : NULL;
    Py_XDECREF(names);
    return subset;
}

static PyObject *new_index_or_none(long index)
{
    return index < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(index);
}

static PyObject *new_run(const struct recorder *recorder, size_t index)
{
    const htmlruns_run *run = &recorder->text->runs[index];
    const htmlruns_style *style = &run->style;
    unsigned flags = style->flags;
    return new_record(
        recorder->state->classes[CLASS_Run],
        Py_BuildValue("nnOOOOOOOOOOOONNNizNN", index_of(recorder, run->start),
                      index_of(recorder, run->end), HAS(flags, BOLD), HAS(flags, ITALIC),
                      HAS(flags, UNDERLINE), HAS(flags, STRIKE), HAS(flags, CODE), HAS(flags, MARK),
                      HAS(flags, SUP), HAS(flags, SUB), HAS(flags, GENERATED), HAS(flags, BUTTON),
                      HAS(flags, NOWRAP), href_of(recorder, style->link),
                      new_index_or_none((long)style->image - 1), new_color(style->color),
                      new_color(style->background), style->size ? style->size : 100,
                      style->token ? htmlruns_role_name((htmlruns_role)style->token) : NULL,
                      new_subset(recorder->labels, style->labels), new_defaults(style->defaults)));
}

static PyObject *new_block(const struct recorder *recorder, size_t index)
{
    static const char *const kinds[] = {"paragraph", "heading",    "quote", "list", "item",
                                        "term",      "definition", "pre",   "rule", "table",
                                        "caption",   "row",        "cell"};
    static const char *const roles[] = {NULL,     "main",   "navigation", "aside",    "header",
                                        "footer", "figure", "quoted",     "signature"};
    static const char *const aligns[] = {"left", "center", "right"}, *const tasks[] = {NULL, "open",
                                                                                       "done"};
    const htmlruns_block *block = &recorder->text->blocks[index];
    uint32_t flags = block->flags;
    bool has_ordinal = block->kind == HTMLRUNS_ITEM && flags & HTMLRUNS_ORDERED;
    return new_record(
        recorder->state->classes[CLASS_Block],
        Py_BuildValue(
            "snnnNiNzzzsisiiOOOO", kinds[block->kind], index_of(recorder, block->start),
            index_of(recorder, block->end), index_of(recorder, block->content_start),
            new_index_or_none(block->parent), block->level,
            has_ordinal ? PyLong_FromLong(block->ordinal) : Py_NewRef(Py_None), tasks[block->task],
            block->language ? recorder->text->languages[block->language - 1].data : NULL,
            roles[block->role], aligns[block->align], block->indent,
            flags & HTMLRUNS_RIGHT_TO_LEFT ? "rtl" : "ltr", block->colspan, block->rowspan,
            HAS(flags, ORDERED), HAS(flags, HEADER), HAS(flags, DATA), HAS(flags, KEEPS_SPACE)));
}

static PyObject *new_image(const struct recorder *recorder, size_t index)
{
    const htmlruns_image *image = &recorder->text->image_details[index];
    return new_record(recorder->state->classes[CLASS_Image],
                      Py_BuildValue("nnNNNOII", index_of(recorder, image->start),
                                    index_of(recorder, image->end), new_string(image->src),
                                    new_string(image->alt), new_string(image->title),
                                    href_of(recorder, image->link), image->width, image->height));
}

/* It takes over the value. On failure the dict is dropped. */
static PyObject *with_item(PyObject *dict, htmlruns_string name, PyObject *value)
{
    PyObject *key = value ? new_string(name) : NULL;
    if (!key || PyDict_SetItem(dict, key, value))
        Py_CLEAR(dict);
    Py_XDECREF(key);
    Py_XDECREF(value);
    return dict;
}

static PyObject *new_element(const struct recorder *recorder, size_t index)
{
    const htmlruns_element *element = &recorder->text->elements[index];
    PyObject *attributes = PyDict_New();
    for (size_t i = 0; attributes && i < element->attribute_count; i++)
        attributes = with_item(attributes, element->attributes[i].name,
                               new_string(element->attributes[i].value));
    return new_record(recorder->state->classes[CLASS_Element],
                      Py_BuildValue("nnONN", index_of(recorder, element->start),
                                    index_of(recorder, element->end),
                                    PyTuple_GetItem(recorder->labels, element->label),
                                    new_string(element->tag), attributes));
}

static PyObject *new_anchors(const struct recorder *recorder)
{
    PyObject *anchors = PyDict_New();
    for (size_t i = 0; anchors && i < recorder->text->anchor_count; i++) {
        const htmlruns_anchor *anchor = &recorder->text->anchors[i];
        anchors = with_item(anchors, anchor->name,
                            PyLong_FromSsize_t(index_of(recorder, anchor->offset)));
    }
    return anchors;
}

static PyObject *record(const struct recorder *recorder, enum records which)
{
    const htmlruns_text *text = recorder->text;
    switch (which) {
    case RUNS: return new_tuple_of(recorder, text->run_count, new_run);
    case BLOCKS: return new_tuple_of(recorder, text->block_count, new_block);
    case IMAGES: return new_tuple_of(recorder, text->image_count, new_image);
    case ELEMENTS: return new_tuple_of(recorder, text->element_count, new_element);
    default: return new_anchors(recorder);
    }
}

PyObject *new_records(const struct module_state *state, const htmlruns_text *text,
                      enum records which)
{
    size_t count = text->length / CHECKPOINT_BYTES + 1;
    struct recorder recorder = {
        .state = state, .text = text, .checkpoints = PyMem_Calloc(count, sizeof(Py_ssize_t))};
    if (!recorder.checkpoints)
        return PyErr_NoMemory();
    for (size_t i = 1; i < count; i++)
        recorder.checkpoints[i] =
            recorder.checkpoints[i - 1] +
            (Py_ssize_t)htmlruns_count(text, (i - 1) * CHECKPOINT_BYTES, i * CHECKPOINT_BYTES,
                                       HTMLRUNS_CODEPOINTS);
    recorder.hrefs =
        new_tuple_of(&recorder, which == RUNS || which == IMAGES ? text->link_count : 0, new_href);
    recorder.labels = recorder.hrefs ? new_tuple_of(&recorder, text->label_count, new_label) : NULL;
    PyObject *records = recorder.labels ? record(&recorder, which) : NULL;
    Py_XDECREF(recorder.labels);
    Py_XDECREF(recorder.hrefs);
    PyMem_Free(recorder.checkpoints);
    return records;
}
