/* html2ansi: converts each input in turn. It uses the library's public headers only. */
#include "cli/messages.h"
#include "cli/options.h"
#include "cli/reader.h"
#include "cli/stdout.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <strings.h>

struct job {
    struct options options;
    htmlruns_text text, laid_out;
    htmlruns_output output, rendered;
    struct reader reader;
    const char *name;  /* of the input */
    const char *cause; /* of a failure, where there is more to say than its status */
    bool is_last_file, has_warned, has_printed;
};

static bool print_piece(void *context, const char *bytes, size_t length)
{
    (void)context;
    print_bytes(bytes, length);
    return true;
}

static htmlruns_status write_laid_out_json(struct job *job)
{
    const struct options *options = &job->options;
    htmlruns_status status = htmlruns_layout(&job->text, &options->layout, &job->laid_out);
    if (status)
        return status;
    return options->has_pens ? htmlruns_write_pens_json(&job->laid_out, &job->text, options->unit,
                                                        &options->ansi, &job->output)
                             : htmlruns_write_layout_json(&job->laid_out, &job->text, options->unit,
                                                          &job->output);
}

/* It is collected first, so that a refusal leaves no half of a document. */
static htmlruns_status write_rendered(struct job *job)
{
    const struct options *options = &job->options;
    htmlruns_status status =
        options->format == FORMAT_MARKDOWN
            ? htmlruns_write_markdown(&job->text, &job->rendered)
            : htmlruns_render(&job->text, &options->layout, &options->ansi, &job->rendered);
    if (status || !job->rendered.length)
        return status;
    if (job->has_printed && !options->splits_at_nul)
        print_string("\n");
    job->has_printed = true;
    print_bytes(job->rendered.data, job->rendered.length);
    return status;
}

/* Views are collected first, so that a refusal leaves no half of one. */
static htmlruns_status write_view(const struct options *options, const htmlruns_decoded *html)
{
    htmlruns_output view = {0};
    htmlruns_status status = htmlruns_write_view(options->converter, html->utf8, html->length,
                                                 options->view, options->is_terminal, &view);
    if (!status)
        print_bytes(view.data, view.length);
    if (!status && options->view == HTMLRUNS_VIEW_HTML && options->is_terminal)
        print_string("\n");
    htmlruns_output_free(&view);
    return status;
}

static htmlruns_status convert_document(struct job *job, htmlruns_string bytes)
{
    struct options *options = &job->options;
    htmlruns_decoded html;
    htmlruns_status status =
        htmlruns_decode(options->converter, bytes.data, bytes.length, options->charset, &html);
    if (status) {
        job->cause = htmlruns_message(options->converter);
        return status;
    }
    if (html.errors && !job->has_warned) {
        report("%s: warning: bytes that are not valid %s are shown as U+FFFD; name the right "
               "encoding with --charset",
               job->name, html.encoding);
        job->has_warned = true;
    }
    /* Each stage's memory goes as soon as it can, which keeps a large document's peak low. */
    if (!options->splits_at_nul)
        close_reader(&job->reader);
    if (options->format == FORMAT_VIEW)
        return write_view(options, &html);
    status = htmlruns_convert(options->converter, html.utf8, html.length, &job->text);
    if (job->is_last_file && !options->splits_at_nul) {
        htmlruns_converter_free(options->converter);
        options->converter = NULL;
    }
    if (status || options->format == FORMAT_JSON)
        return status ? status : htmlruns_write_json(&job->text, options->unit, &job->output);
    return options->format == FORMAT_LAYOUT_JSON ? write_laid_out_json(job) : write_rendered(job);
}

static const char *option_to_see(htmlruns_status status)
{
    switch (status) {
    case HTMLRUNS_ERROR_INPUT_LIMIT: return " (see --max-input)";
    case HTMLRUNS_ERROR_DEPTH_LIMIT: return " (see --max-depth)";
    case HTMLRUNS_ERROR_WORK_LIMIT: return " (see --max-work)";
    case HTMLRUNS_ERROR_ENCODING: return " (see --charset)";
    default: return "";
    }
}

/* With -0 every document has its record, so that input and output stay in step. */
static void finish_document(struct job *job, htmlruns_status status, size_t number)
{
    bool splits = job->options.splits_at_nul;
    const char *cause = job->cause ? job->cause : htmlruns_status_message(status);
    job->cause = NULL;
    if (status && splits)
        report("%s: document %zu: %s%s", job->name, number, cause, option_to_see(status));
    else if (status)
        report("%s: %s%s", job->name, cause, option_to_see(status));
    if (status)
        exit_status = EXIT_INPUT_FAILED;
    if (splits && job->options.format != FORMAT_JSON && job->options.format != FORMAT_LAYOUT_JSON)
        print_bytes("", 1);
    else if (splits && status)
        print_string("null\n");
}

static void convert_file(struct job *job, const char *path)
{
    const char *extension = strrchr(path, '.');
    htmlruns_set_xhtml(job->options.converter,
                       job->options.is_xhtml ||
                           (extension && strcasecmp(extension, ".xhtml") == 0));
    job->name = strcmp(path, "-") == 0 ? "standard input" : path;
    job->has_warned = false;
    enum read_result result = open_reader(&job->reader, path) ? READ_DOCUMENT : READ_FAILED;
    for (size_t number = 1; result < READ_END; number++) {
        htmlruns_string bytes;
        result =
            read_document(&job->reader, job->options.splits_at_nul, job->options.max_input, &bytes);
        if (result < READ_END)
            finish_document(job,
                            result == READ_TOO_LARGE ? HTMLRUNS_ERROR_INPUT_LIMIT
                                                     : convert_document(job, bytes),
                            number);
    }
    if (result == READ_FAILED) {
        report("%s: %s", job->name, strerror(errno));
        exit_status = EXIT_INPUT_FAILED;
    }
    close_reader(&job->reader);
    flush_output();
}

int main(int argc, char **argv)
{
    static struct job job = {.output.write = print_piece};
    (void)signal(SIGPIPE, SIG_IGN);
    parse_options(&job.options, argc, argv);
    for (char **file = job.options.files; *file; file++) {
        job.is_last_file = !file[1];
        convert_file(&job, *file);
    }
    return exit_status;
}
