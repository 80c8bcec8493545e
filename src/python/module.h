/* What the files of the extension module share. It uses the library's public header only. A
 * function that returns NULL or false has set an exception. */
#ifndef PYTHON_MODULE_H
#define PYTHON_MODULE_H

#define Py_LIMITED_API 0x030a0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <htmlruns.h>
#include <string.h>

/* clang-format off */
/* The classes of _types.py. */
#define CLASSES(X) \
    X(Run) X(Block) X(Image) X(Element) X(Pen) X(Segment) \
    X(Error) X(LimitError) X(EncodingError) X(SelectorError) X(NotHTMLError)

/* Each keyword, and the stages that take it. */
#define KEYWORDS(X) \
    X(charset, DECODING) \
    X(base_url, CONVERTING) X(fragment, CONVERTING) X(xhtml, CONVERTING) X(incomplete, CONVERTING) \
    X(css, CONVERTING) X(css_file, CONVERTING) X(no_document_css, CONVERTING) X(label, CONVERTING) \
    X(reader, CONVERTING) X(select, CONVERTING) X(quotes, CONVERTING) X(images, CONVERTING) \
    X(data_images, CONVERTING) X(max_input, CONVERTING) X(max_depth, CONVERTING) X(max_work, CONVERTING) \
    X(width, LAYING_OUT) X(links, LAYING_OUT) X(text_marks, LAYING_OUT) X(overflow, LAYING_OUT) \
    X(max_lines, LAYING_OUT) X(color, LAYING_OUT) X(theme, LAYING_OUT) X(measure, LAYING_OUT)

#define CLASS_INDEX(name) CLASS_##name,
#define KEYWORD_INDEX(name, stage) KEY_##name,
enum class_index { CLASSES(CLASS_INDEX) CLASS_Text, CLASS_COUNT };
enum keyword { KEYWORDS(KEYWORD_INDEX) KEYWORD_COUNT };
/* clang-format on */

enum stage { DECODING = 1, CONVERTING = 2, LAYING_OUT = 4 };
enum format { FORMAT_ANSI, FORMAT_PLAIN, FORMAT_MARKDOWN };

/* What a call works in. */
struct workspace {
    htmlruns_converter *converter; /* with no settings; NULL until it is needed */
    htmlruns_text text;
    htmlruns_output output;
};

struct module_state {
    PyObject *classes[CLASS_COUNT];
    PyObject *keywords;     /* a dict from each name to its index */
    struct workspace spare; /* a call takes it and puts it back while it holds the GIL */
};

/* A call's keyword arguments. They are borrowed, and NULL where not given or None. */
struct call {
    struct module_state *state;
    PyObject *values[KEYWORD_COUNT];
    unsigned stages; /* that have been given any */
};

/* How to lay out and colour. It points into itself. */
struct view {
    htmlruns_layout_options layout;
    htmlruns_ansi_options ansi;
    htmlruns_theme theme;
};

/* Another thread may keep the GIL for milliseconds, which a short input is not worth. */
enum { SHORTEST_WITHOUT_GIL = 8 << 10 };

static inline PyThreadState *release_gil_for(size_t length)
{
    return length >= SHORTEST_WITHOUT_GIL ? PyEval_SaveThread() : NULL;
}

static inline void regain_gil(PyThreadState *thread)
{
    if (thread)
        PyEval_RestoreThread(thread);
}

static inline PyObject *new_string(htmlruns_string text)
{
    return PyUnicode_DecodeUTF8(text.data, (Py_ssize_t)text.length, NULL);
}

/* A borrowed bool. */
#define HAS(flags, name) ((flags)&HTMLRUNS_##name ? Py_True : Py_False)

/* module.c */
/* Raises for a failure. The message is the converter's, if there is one. */
bool succeeded(const struct module_state *state, htmlruns_status status,
               const htmlruns_converter *converter);
PyObject *write_text(const struct call *call, const htmlruns_text *text, enum format format,
                     htmlruns_output *output);

/* options.c */
PyObject *new_keyword_index(void);
bool read_keywords(struct call *call, PyObject *const *values, PyObject *names, unsigned stages);
/* `*string` stays as it is for NULL. */
bool read_string(PyObject *value, const char *name, const char **string);
htmlruns_converter *new_converter(const struct call *call);
bool read_view(const struct call *call, const htmlruns_text *text, struct view *view);

/* records.c */
enum records { RUNS, BLOCKS, IMAGES, ELEMENTS, ANCHORS, RECORDS_COUNT };
PyObject *new_records(const struct module_state *state, const htmlruns_text *text,
                      enum records which);
/* An instance of a named tuple. It takes over `fields`, which may be NULL. */
PyObject *new_record(PyObject *type, PyObject *fields);
PyObject *new_color(htmlruns_color color);

/* segments.c */
PyObject *new_lines(const struct call *call, const htmlruns_text *text);

/* text.c */
extern PyType_Spec text_spec;
/* It takes over `text`, unless it fails. */
PyObject *new_text(const struct module_state *state, htmlruns_text *text);

#endif
