/* The class Text. Its members are made when they are first asked for. */
#include "python/module.h"

enum member { WHOLE_TEXT = RECORDS_COUNT, TITLE, AUTHOR, DATE, SITE_NAME, MEMBER_COUNT };

struct text_object {
    PyObject base;
    htmlruns_text text; /* it never changes, so any thread may read it */
    PyObject *members[MEMBER_COUNT];
};

PyObject *new_text(const struct module_state *state, htmlruns_text *text)
{
    if (!succeeded(state, htmlruns_text_shrink(text), NULL))
        return NULL;
    PyObject *self = PyType_GenericAlloc((PyTypeObject *)state->classes[CLASS_Text], 0);
    if (self) {
        ((struct text_object *)self)->text = *text;
        *text = (htmlruns_text){0};
    }
    return self;
}

static void free_text(PyObject *self)
{
    struct text_object *object = (struct text_object *)self;
    PyTypeObject *type = Py_TYPE(self);
    htmlruns_text_free(&object->text);
    for (size_t i = 0; i < MEMBER_COUNT; i++)
        Py_XDECREF(object->members[i]);
    PyObject_Free(self);
    Py_DECREF(type);
}

static PyObject *new_member(PyObject *self, int member)
{
    const htmlruns_text *text = &((struct text_object *)self)->text;
    switch (member) {
    case WHOLE_TEXT: return new_string((htmlruns_string){text->utf8, text->length});
    case TITLE: return new_string(text->title);
    case AUTHOR: return new_string(text->metadata->author);
    case DATE: return new_string(text->metadata->date);
    case SITE_NAME: return new_string(text->metadata->site_name);
    default: return new_records(PyType_GetModuleState(Py_TYPE(self)), text, (enum records)member);
    }
}

static PyObject *get_member(PyObject *self, void *member)
{
    PyObject **kept = &((struct text_object *)self)->members[*(int *)member];
    if (!*kept) {
        PyObject *made = new_member(self, *(int *)member);
        /* A collection on the way can let another thread be first. */
        if (!made || *kept)
            return made;
        *kept = made;
    }
    return Py_NewRef(*kept);
}

static PyObject *text_to_str(PyObject *self)
{
    return get_member(self, &(int){WHOLE_TEXT});
}

/* Without a format, the result is lines of segments. */
static PyObject *show_text(PyObject *self, PyObject *const *arguments, Py_ssize_t count,
                           PyObject *names, const enum format *format)
{
    const htmlruns_text *text = &((struct text_object *)self)->text;
    struct call call = {.state = PyType_GetModuleState(Py_TYPE(self))};
    if (count)
        return PyErr_Format(PyExc_TypeError, "expected no positional argument, got %zd", count);
    if (!read_keywords(&call, arguments, names,
                       format && *format == FORMAT_MARKDOWN ? 0 : LAYING_OUT))
        return NULL;
    if (!format)
        return new_lines(&call, text);
    htmlruns_output output = {0};
    PyObject *result = write_text(&call, text, *format, &output);
    htmlruns_output_free(&output);
    return result;
}

static PyObject *text_layout(PyObject *self, PyObject *const *arguments, Py_ssize_t count,
                             PyObject *names)
{
    return show_text(self, arguments, count, names, NULL);
}

static PyObject *text_to_ansi(PyObject *self, PyObject *const *arguments, Py_ssize_t count,
                              PyObject *names)
{
    return show_text(self, arguments, count, names, &(enum format){FORMAT_ANSI});
}

static PyObject *text_to_plain(PyObject *self, PyObject *const *arguments, Py_ssize_t count,
                               PyObject *names)
{
    return show_text(self, arguments, count, names, &(enum format){FORMAT_PLAIN});
}

static PyObject *text_to_markdown(PyObject *self, PyObject *const *arguments, Py_ssize_t count,
                                  PyObject *names)
{
    return show_text(self, arguments, count, names, &(enum format){FORMAT_MARKDOWN});
}

#define METHOD(name, parameters, summary)                                               \
    {                                                                                   \
#name, (PyCFunction)(void (*)(void))text_##name, METH_FASTCALL | METH_KEYWORDS, \
            #name "($self, /" parameters ")\n--\n\n" summary                            \
    }

static PyMethodDef text_methods[] = {
    METHOD(layout, ", **options", "Wrapped lines, each a list of segments."),
    METHOD(to_ansi, ", **options", "Wrapped text with a terminal's escapes."),
    METHOD(to_plain, ", **options", "Wrapped text without escapes."),
    METHOD(to_markdown, "", "GitHub-flavoured Markdown."),
    {0}};

#define MEMBER(name, member, summary)           \
    {                                           \
        name, get_member, NULL, summary, &(int) \
        {                                       \
            member                              \
        }                                       \
    }

static PyGetSetDef text_members[] = {
    MEMBER("text", WHOLE_TEXT, "What a browser shows. Every offset indexes this str."),
    MEMBER("runs", RUNS, "Stretches of one style, which tile the text."),
    MEMBER("blocks", BLOCKS, "Blocks, in the order in which they open."),
    MEMBER("images", IMAGES, "Every image that is not hidden."),
    MEMBER("elements", ELEMENTS, "The elements that a label matches."),
    MEMBER("anchors", ANCHORS, "Where each of the document's own #name links leads."),
    MEMBER("title", TITLE, "The document's title, or \"\"."),
    MEMBER("author", AUTHOR, "With reader: the author that the page declares, or \"\"."),
    MEMBER("date", DATE, "With reader: the date that the page declares, or \"\"."),
    MEMBER("site_name", SITE_NAME, "With reader: the site that the page declares, or \"\"."),
    {0}};

static char text_summary[] =
    "Attributed text, from convert(). It never changes, and threads may share it.";

static PyType_Slot text_slots[] = {{Py_tp_doc, text_summary},    {Py_tp_dealloc, free_text},
                                   {Py_tp_str, text_to_str},     {Py_tp_methods, text_methods},
                                   {Py_tp_getset, text_members}, {0}};

PyType_Spec text_spec = {.name = "htmlruns.Text",
                         .basicsize = sizeof(struct text_object),
                         .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION |
                                  Py_TPFLAGS_IMMUTABLETYPE,
                         .slots = text_slots};
