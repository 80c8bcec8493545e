/* The module htmlruns._native, and its functions that take HTML. */
#include "python/module.h"

/* A workspace that has grown for more than this is not kept. */
enum { LONGEST_KEPT = 1 << 20 };

bool succeeded(const struct module_state *state, htmlruns_status status,
               const htmlruns_converter *converter)
{
    static const struct {
        enum class_index type;
        const char *hint;
    } errors[] = {[HTMLRUNS_ERROR_INPUT_LIMIT] = {CLASS_LimitError, " (see max_input)"},
                  [HTMLRUNS_ERROR_DEPTH_LIMIT] = {CLASS_LimitError, " (see max_depth)"},
                  [HTMLRUNS_ERROR_WORK_LIMIT] = {CLASS_LimitError, " (see max_work)"},
                  [HTMLRUNS_ERROR_ENCODING] = {CLASS_EncodingError, " (see charset)"},
                  [HTMLRUNS_ERROR_SELECTOR] = {CLASS_SelectorError, ""},
                  [HTMLRUNS_ERROR_NOT_HTML] = {CLASS_NotHTMLError, ""}};
    if (!status)
        return true;
    const char *message = converter ? htmlruns_message(converter) : htmlruns_status_message(status);
    if (status == HTMLRUNS_ERROR_MEMORY)
        PyErr_NoMemory();
    else if (status < sizeof errors / sizeof *errors && errors[status].hint)
        PyErr_Format(state->classes[errors[status].type], "%s%s", message, errors[status].hint);
    else
        PyErr_Format(state->classes[CLASS_Error], "%s", message);
    return false;
}

static bool convert_utf8(const struct call *call, htmlruns_converter *converter, const char *html,
                         size_t length, htmlruns_text *text)
{
    PyThreadState *thread = release_gil_for(length);
    htmlruns_status status = htmlruns_convert(converter, html, length, text);
    regain_gil(thread);
    return succeeded(call->state, status, converter);
}

static bool convert_bytes(const struct call *call, htmlruns_converter *converter, PyObject *html,
                          htmlruns_text *text)
{
    const char *charset = NULL, *bytes = PyBytes_AsString(html);
    size_t length = (size_t)PyBytes_Size(html);
    if (!read_string(call->values[KEY_charset], "charset", &charset))
        return false;
    if (charset && *charset && !htmlruns_encoding_name(charset) &&
        PyErr_WarnFormat(PyExc_UnicodeWarning, 1,
                         "ignoring charset %R, which is not a known encoding",
                         call->values[KEY_charset]))
        return false;
    htmlruns_decoded decoded;
    PyThreadState *thread = release_gil_for(length);
    htmlruns_status status = htmlruns_decode(converter, bytes, length, charset, &decoded);
    regain_gil(thread);
    if (!succeeded(call->state, status, converter) ||
        (decoded.errors && PyErr_WarnFormat(PyExc_UnicodeWarning, 1,
                                            "bytes that are not valid %s are shown as U+FFFD; name "
                                            "the right encoding with charset",
                                            decoded.encoding)))
        return false;
    return convert_utf8(call, converter, decoded.utf8, decoded.length, text);
}

static bool convert_str(const struct call *call, htmlruns_converter *converter, PyObject *html,
                        htmlruns_text *text)
{
    if (call->values[KEY_charset]) {
        PyErr_SetString(PyExc_TypeError, "charset is for bytes; a str is decoded already");
        return false;
    }
    Py_ssize_t length;
    const char *utf8 = PyUnicode_AsUTF8AndSize(html, &length);
    if (utf8)
        return convert_utf8(call, converter, utf8, (size_t)length, text);
    /* Half an emoji from a stranger's JSON is malformed text like any other. */
    PyErr_Clear();
    PyObject *bytes = PyUnicode_AsEncodedString(html, "utf-8", "surrogatepass");
    bool is_done = bytes && convert_utf8(call, converter, PyBytes_AsString(bytes),
                                         (size_t)PyBytes_Size(bytes), text);
    Py_XDECREF(bytes);
    return is_done;
}

static bool convert_into(const struct call *call, PyObject *html, struct workspace *workspace)
{
    bool is_str = PyUnicode_Check(html), has_settings = call->stages & CONVERTING;
    if (!is_str && !PyBytes_Check(html)) {
        PyErr_Format(PyExc_TypeError, "html must be str or bytes, not %R", Py_TYPE(html));
        return false;
    }
    if (!has_settings && !workspace->converter)
        workspace->converter = new_converter(call);
    htmlruns_converter *converter = has_settings ? new_converter(call) : workspace->converter;
    bool is_done = converter &&
                   (is_str ? convert_str : convert_bytes)(call, converter, html, &workspace->text);
    if (has_settings)
        htmlruns_converter_free(converter);
    return is_done;
}

PyObject *write_text(const struct call *call, const htmlruns_text *text, enum format format,
                     htmlruns_output *output)
{
    struct view view;
    if (!read_view(call, text, &view))
        return NULL;
    view.layout.plain = format == FORMAT_PLAIN;
    PyThreadState *thread = view.layout.measure ? NULL : release_gil_for(text->length);
    htmlruns_status status = format == FORMAT_MARKDOWN
                                 ? htmlruns_write_markdown(text, output)
                                 : htmlruns_render(text, &view.layout, &view.ansi, output);
    regain_gil(thread);
    if (PyErr_Occurred() || !succeeded(call->state, status, NULL))
        return NULL;
    return new_string((htmlruns_string){output->data, output->length});
}

static void free_workspace(struct workspace *workspace)
{
    htmlruns_converter_free(workspace->converter);
    htmlruns_text_free(&workspace->text);
    htmlruns_output_free(&workspace->output);
}

/* Without a format, the result is the text. */
static PyObject *convert_to(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                            PyObject *names, const enum format *format)
{
    struct call call = {.state = PyModule_GetState(module)};
    bool lays_out = format && *format != FORMAT_MARKDOWN;
    if (count != 1)
        return PyErr_Format(PyExc_TypeError, "expected 1 positional argument, got %zd", count);
    if (!read_keywords(&call, arguments + 1, names, DECODING | CONVERTING | lays_out * LAYING_OUT))
        return NULL;
    struct workspace workspace = call.state->spare;
    call.state->spare = (struct workspace){0};
    PyObject *result = NULL;
    if (convert_into(&call, arguments[0], &workspace))
        result = format ? write_text(&call, &workspace.text, *format, &workspace.output)
                        : new_text(call.state, &workspace.text);
    if (result && workspace.output.length <= LONGEST_KEPT &&
        PyObject_Length(arguments[0]) <= LONGEST_KEPT) {
        struct workspace of_another_call = call.state->spare;
        call.state->spare = workspace;
        workspace = of_another_call;
    }
    free_workspace(&workspace);
    return result;
}

static PyObject *convert(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                         PyObject *names)
{
    return convert_to(module, arguments, count, names, NULL);
}

static PyObject *to_ansi(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                         PyObject *names)
{
    return convert_to(module, arguments, count, names, &(enum format){FORMAT_ANSI});
}

static PyObject *to_plain(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                          PyObject *names)
{
    return convert_to(module, arguments, count, names, &(enum format){FORMAT_PLAIN});
}

static PyObject *to_markdown(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                             PyObject *names)
{
    return convert_to(module, arguments, count, names, &(enum format){FORMAT_MARKDOWN});
}

static int start_module(PyObject *module)
{
#define CLASS_NAME(name) #name,
    static const char *const names[] = {CLASSES(CLASS_NAME)};
    struct module_state *state = PyModule_GetState(module);
    PyObject *types = PyImport_ImportModule("htmlruns._types");
    for (size_t i = 0; i < CLASS_Text && !PyErr_Occurred(); i++)
        state->classes[i] = PyObject_GetAttrString(types, names[i]);
    Py_XDECREF(types);
    if (PyErr_Occurred() || !(state->keywords = new_keyword_index()) ||
        !(state->classes[CLASS_Text] = PyType_FromModuleAndSpec(module, &text_spec, NULL)) ||
        PyModule_AddObjectRef(module, "Text", state->classes[CLASS_Text]))
        return -1;
    return PyModule_AddStringConstant(module, "__version__", htmlruns_version());
}

/* Py_VISIT() asks for these names. */
static int visit_module(PyObject *module, visitproc visit, void *arg)
{
    struct module_state *state = PyModule_GetState(module);
    for (size_t i = 0; i < CLASS_COUNT; i++)
        Py_VISIT(state->classes[i]);
    return 0;
}

static void free_module(void *module)
{
    struct module_state *state = PyModule_GetState(module);
    for (size_t i = 0; i < CLASS_COUNT; i++)
        Py_XDECREF(state->classes[i]);
    Py_XDECREF(state->keywords);
    free_workspace(&state->spare);
}

#define FUNCTION(name, summary)                                                    \
    {                                                                              \
#name, (PyCFunction)(void (*)(void))(name), METH_FASTCALL | METH_KEYWORDS, \
            #name "($module, html, /, **options)\n--\n\n" summary                  \
    }

static PyMethodDef functions[] = {
    FUNCTION(convert, "HTML as a Text, with its runs, blocks, images and elements."),
    FUNCTION(to_ansi, "HTML as wrapped text with a terminal's escapes."),
    FUNCTION(to_plain, "HTML as wrapped text without escapes."),
    FUNCTION(to_markdown, "HTML as GitHub-flavoured Markdown."),
    {0}};

static PyModuleDef_Slot module_slots[] = {{Py_mod_exec, start_module}, {0}};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,  .m_name = "htmlruns._native", .m_size = sizeof(struct module_state),
    .m_methods = functions, .m_slots = module_slots,      .m_traverse = visit_module,
    .m_free = free_module};

PyMODINIT_FUNC PyInit__native(void)
{
    return PyModuleDef_Init(&definition);
}
