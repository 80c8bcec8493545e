/* Keyword arguments, and the library's settings that they stand for. */
#include "python/module.h"

enum { DEFAULT_WIDTH = 80, WIDEST = 65535, LARGEST_LIMIT = 1 << 30 };

#define KEYWORD_ROW(name, stage) {#name, stage},
static const struct {
    const char *name;
    unsigned stage;
} keywords[] = {KEYWORDS(KEYWORD_ROW)};

/* The words of a choice are in the order of their enum. */
static const char color_words[] = "256, none, 16, truecolor",
                  link_words[] = "footnote, hyperlink, both, inline, none",
                  image_words[] = "alt, full, none", quote_words[] = "show, fold",
                  overflow_words[] = "keep, break"; /* from HTMLRUNS_OVERFLOW_KEEP on */

PyObject *new_keyword_index(void)
{
    PyObject *index = PyDict_New();
    for (long i = 0; index && i < KEYWORD_COUNT; i++) {
        PyObject *number = PyLong_FromLong(i);
        if (!number || PyDict_SetItemString(index, keywords[i].name, number))
            Py_CLEAR(index);
        Py_XDECREF(number);
    }
    return index;
}

bool read_keywords(struct call *call, PyObject *const *values, PyObject *names, unsigned stages)
{
    for (Py_ssize_t i = 0, count = names ? PyTuple_Size(names) : 0; i < count; i++) {
        PyObject *name = PyTuple_GetItem(names, i),
                 *number = PyDict_GetItem(call->state->keywords, name);
        long keyword = number ? PyLong_AsLong(number) : 0;
        if (!number || !(keywords[keyword].stage & stages)) {
            PyErr_Format(PyExc_TypeError, "unexpected keyword argument %R", name);
            return false;
        }
        if (values[i] != Py_None) {
            call->values[keyword] = values[i];
            call->stages |= keywords[keyword].stage;
        }
    }
    return true;
}

static bool has_type(bool is_right, PyObject *value, const char *name, const char *wanted)
{
    if (!is_right)
        PyErr_Format(PyExc_TypeError, "%s takes %s, not %R", name, wanted, Py_TYPE(value));
    return is_right;
}

bool read_string(PyObject *value, const char *name, const char **string)
{
    Py_ssize_t length;
    if (!value)
        return true;
    if (!has_type(PyUnicode_Check(value), value, name, "str") ||
        !(*string = PyUnicode_AsUTF8AndSize(value, &length)))
        return false;
    if (strlen(*string) == (size_t)length)
        return true;
    PyErr_Format(PyExc_ValueError, "%s has a NUL in it", name);
    return false;
}

/* Like read_string(), these three leave the result as it is for a keyword that was not given. */

static bool read_flag(const struct call *call, enum keyword keyword, bool *flag)
{
    int truth = call->values[keyword] ? PyObject_IsTrue(call->values[keyword]) : *flag;
    *flag = truth > 0;
    return truth >= 0;
}

static bool read_number(const struct call *call, enum keyword keyword, long least, long most,
                        unsigned *number)
{
    PyObject *value = call->values[keyword];
    if (!value)
        return true;
    if (!has_type(PyLong_Check(value), value, keywords[keyword].name, "int"))
        return false;
    int overflows;
    long given = PyLong_AsLongAndOverflow(value, &overflows);
    *number = (unsigned)given;
    if (given >= least && given <= most)
        return true;
    PyErr_Format(PyExc_ValueError, "%s takes a number from %ld to %ld; not %R",
                 keywords[keyword].name, least, most, value);
    return false;
}

static bool read_choice(const struct call *call, enum keyword keyword, const char *words,
                        unsigned *choice)
{
    const char *given = NULL, *word = words;
    if (!read_string(call->values[keyword], keywords[keyword].name, &given))
        return false;
    for (unsigned i = 0; given && *word; i++) {
        size_t length = strcspn(word, ",");
        if (strncmp(word, given, length) == 0 && !given[length]) {
            *choice = i;
            return true;
        }
        word += length + strspn(word + length, ", ");
    }
    if (given)
        PyErr_Format(PyExc_ValueError, "%s takes one of %s; not %R", keywords[keyword].name, words,
                     call->values[keyword]);
    return !given;
}

static htmlruns_status add_css(htmlruns_converter *converter, const char *css)
{
    return htmlruns_add_css(converter, css, strlen(css));
}

static bool set_string(const struct call *call, enum keyword keyword, htmlruns_converter *converter,
                       htmlruns_status (*set)(htmlruns_converter *, const char *))
{
    const char *string = NULL;
    return read_string(call->values[keyword], keywords[keyword].name, &string) &&
           (!string || succeeded(call->state, set(converter, string), converter));
}

static bool add_css_file(const struct call *call, htmlruns_converter *converter)
{
    if (!call->values[KEY_css_file])
        return true;
    PyObject *pathlib = PyImport_ImportModule("pathlib");
    PyObject *path =
        pathlib ? PyObject_CallMethod(pathlib, "Path", "(O)", call->values[KEY_css_file]) : NULL;
    PyObject *css = path ? PyObject_CallMethod(path, "read_text", "s", "utf-8-sig") : NULL;
    const char *rules = "";
    bool is_done = css && read_string(css, "css_file", &rules) &&
                   succeeded(call->state, add_css(converter, rules), converter);
    Py_XDECREF(css);
    Py_XDECREF(path);
    Py_XDECREF(pathlib);
    return is_done;
}

typedef bool pair_taker(const struct call *call, const char *key, const char *value, void *context);

/* For a mapping from str to str. */
static bool take_pairs(const struct call *call, enum keyword keyword, pair_taker *take,
                       void *context)
{
    PyObject *mapping = call->values[keyword];
    const char *name = keywords[keyword].name;
    if (!mapping)
        return true;
    if (!has_type(PyObject_HasAttrString(mapping, "items"), mapping, name, "a mapping"))
        return false;
    PyObject *items = PyMapping_Items(mapping);
    bool is_done = items;
    for (Py_ssize_t i = 0; is_done && i < PyList_Size(items); i++) {
        PyObject *first, *second;
        const char *key = "", *value = "";
        is_done = PyArg_UnpackTuple(PyList_GetItem(items, i), name, 2, 2, &first, &second) &&
                  read_string(first, name, &key) && read_string(second, name, &value) &&
                  take(call, key, value, context);
    }
    Py_XDECREF(items);
    return is_done;
}

static bool add_label(const struct call *call, const char *name, const char *selector,
                      void *converter)
{
    return succeeded(call->state, htmlruns_add_label(converter, name, selector), converter);
}

static bool set_switches(const struct call *call, htmlruns_converter *converter)
{
    static const struct {
        enum keyword keyword;
        void (*set)(htmlruns_converter *, bool);
    } switches[] = {{KEY_xhtml, htmlruns_set_xhtml},
                    {KEY_incomplete, htmlruns_set_incomplete},
                    {KEY_reader, htmlruns_set_reader},
                    {KEY_data_images, htmlruns_set_data_images}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        bool is_on = false;
        if (!read_flag(call, switches[i].keyword, &is_on))
            return false;
        switches[i].set(converter, is_on);
    }
    unsigned images = HTMLRUNS_IMAGES_ALT, quotes = HTMLRUNS_QUOTES_SHOW;
    if (!read_choice(call, KEY_images, image_words, &images) ||
        !read_choice(call, KEY_quotes, quote_words, &quotes))
        return false;
    htmlruns_set_images(converter, (htmlruns_images)images);
    htmlruns_set_quotes(converter, (htmlruns_quotes)quotes);
    return true;
}

htmlruns_converter *new_converter(const struct call *call)
{
    unsigned max_input = 0, max_depth = 0, max_work = 0;
    bool ignores_css = false;
    if (!read_number(call, KEY_max_input, 1, LARGEST_LIMIT, &max_input) ||
        !read_number(call, KEY_max_depth, 1, LARGEST_LIMIT, &max_depth) ||
        !read_number(call, KEY_max_work, 1, LARGEST_LIMIT, &max_work) ||
        !read_flag(call, KEY_no_document_css, &ignores_css))
        return NULL;
    htmlruns_converter *converter =
        htmlruns_converter_new(&(htmlruns_options){.max_input = max_input,
                                                   .max_depth = max_depth,
                                                   .max_work = max_work,
                                                   .ignore_document_css = ignores_css});
    if (!converter)
        PyErr_NoMemory();
    else if (set_switches(call, converter) && add_css_file(call, converter) &&
             set_string(call, KEY_css, converter, add_css) &&
             set_string(call, KEY_base_url, converter, htmlruns_set_base_url) &&
             set_string(call, KEY_fragment, converter, htmlruns_set_fragment) &&
             set_string(call, KEY_select, converter, htmlruns_set_selection) &&
             take_pairs(call, KEY_label, add_label, converter))
        return converter;
    htmlruns_converter_free(converter);
    return NULL;
}

struct theming {
    htmlruns_theme *theme;
    const htmlruns_text *text;
};

/* A theme finds a label in a converter, and the text's own may be gone. */
static htmlruns_status set_label_look(const struct theming *theming, const char *setting)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_status status = converter ? HTMLRUNS_OK : HTMLRUNS_ERROR_MEMORY;
    for (size_t i = 0; !status && i < theming->text->label_count; i++)
        status = htmlruns_add_label(converter, theming->text->labels[i].data, "*");
    status = status ? status : htmlruns_theme_set_label(theming->theme, converter, setting);
    htmlruns_converter_free(converter);
    return status;
}

static bool set_look(const struct call *call, const char *role, const char *style, void *context)
{
    static const char prefix[] = "label:";
    const struct theming *theming = context;
    PyObject *bytes = PyBytes_FromFormat("%s=%s", role, style);
    if (!bytes)
        return false;
    const char *setting = PyBytes_AsString(bytes);
    htmlruns_status status = strncmp(setting, prefix, strlen(prefix)) == 0
                                 ? set_label_look(theming, setting + strlen(prefix))
                                 : htmlruns_theme_set(theming->theme, setting);
    if (status == HTMLRUNS_ERROR_ARGUMENT)
        PyErr_Format(PyExc_ValueError, "theme: unknown role, label or style in '%s'", setting);
    Py_DECREF(bytes);
    return status != HTMLRUNS_ERROR_ARGUMENT && succeeded(call->state, status, NULL);
}

/* Layout cannot be stopped, so an exception waits for its end. */
static unsigned call_measure(void *function, const char *cluster, size_t length)
{
    PyObject *result = PyErr_Occurred()
                           ? NULL
                           : PyObject_CallFunction(function, "s#", cluster, (Py_ssize_t)length);
    long columns = result ? PyLong_AsLong(result) : 0;
    Py_XDECREF(result);
    return columns < 0 ? 0 : columns > WIDEST ? WIDEST : (unsigned)columns;
}

bool read_view(const struct call *call, const htmlruns_text *text, struct view *view)
{
    unsigned links = HTMLRUNS_LINKS_FOOTNOTE, colors = HTMLRUNS_COLORS_256, overflow = 0;
    htmlruns_layout_options *layout = &view->layout;
    *layout = (htmlruns_layout_options){.width = DEFAULT_WIDTH,
                                        .measure = call->values[KEY_measure] ? call_measure : NULL,
                                        .context = call->values[KEY_measure]};
    if (!read_number(call, KEY_width, 0, WIDEST, &layout->width) ||
        !read_number(call, KEY_max_lines, 1, LARGEST_LIMIT, &layout->max_lines) ||
        !read_flag(call, KEY_text_marks, &layout->text_marks) ||
        !read_choice(call, KEY_links, link_words, &links) ||
        !read_choice(call, KEY_overflow, overflow_words, &overflow) ||
        !read_choice(call, KEY_color, color_words, &colors))
        return false;
    layout->links = (htmlruns_links)links;
    layout->overflow = (htmlruns_overflow)(HTMLRUNS_OVERFLOW_KEEP + overflow);
    view->ansi = (htmlruns_ansi_options){.colors = (htmlruns_colors)colors};
    if (!call->values[KEY_theme])
        return true;
    view->theme = *htmlruns_default_theme();
    view->ansi.theme = &view->theme;
    bool is_done = take_pairs(call, KEY_theme, set_look, &(struct theming){&view->theme, text});
    layout->concealed = view->theme.concealed;
    return is_done;
}
