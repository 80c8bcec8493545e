/* Times each stage and the whole on folders of HTML, beside the peers. In each round every row
 * makes a few passes over the folder. Its figure is that of its fastest pass. */
#include "contenders.h"

#include <err.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static htmlruns_converter *converter, *labelling_converter, *reading_converter;
static htmlruns_text text, laid_out;
static htmlruns_output output;

static int decode(const struct sample *sample)
{
    htmlruns_decoded decoded;
    return (int)htmlruns_decode(converter, sample->bytes.data, sample->bytes.length,
                                sample->charset, &decoded);
}

static int convert(const struct sample *sample)
{
    return (int)htmlruns_convert(converter, sample->utf8.data, sample->utf8.length, &text);
}

static int convert_fresh(const struct sample *sample)
{
    htmlruns_converter *fresh = htmlruns_converter_new(NULL);
    htmlruns_text result = {0};
    htmlruns_status status =
        htmlruns_convert(fresh, sample->utf8.data, sample->utf8.length, &result);
    htmlruns_text_free(&result);
    htmlruns_converter_free(fresh);
    return (int)status;
}

static int convert_with_labels(const struct sample *sample)
{
    return (int)htmlruns_convert(labelling_converter, sample->utf8.data, sample->utf8.length,
                                 &text);
}

static int lay_out(const struct sample *sample)
{
    return (int)htmlruns_layout(&sample->text, &(htmlruns_layout_options){.width = 72}, &laid_out);
}

static int write_ansi(const struct sample *sample)
{
    return (int)htmlruns_write_ansi(&sample->laid_out, NULL, &output);
}

static int write_json_bytes(const struct sample *sample)
{
    return (int)htmlruns_write_json(&sample->text, HTMLRUNS_BYTES, &output);
}

static int write_json_codepoints(const struct sample *sample)
{
    return (int)htmlruns_write_json(&sample->text, HTMLRUNS_CODEPOINTS, &output);
}

static int write_json_utf16(const struct sample *sample)
{
    return (int)htmlruns_write_json(&sample->text, HTMLRUNS_UTF16, &output);
}

static int html_to_ansi(const struct sample *sample)
{
    return convert(sample) ||
           htmlruns_render(&text, &(htmlruns_layout_options){.width = 80}, NULL, &output);
}

static int html_to_ansi_apart(const struct sample *sample)
{
    return convert(sample) ||
           htmlruns_layout(&text, &(htmlruns_layout_options){.width = 80}, &laid_out) ||
           htmlruns_write_ansi(&laid_out, NULL, &output);
}

static int html_to_markdown(const struct sample *sample)
{
    return convert(sample) || htmlruns_write_markdown(&text, &output);
}

static int convert_for_reading(const struct sample *sample)
{
    return (int)htmlruns_convert(reading_converter, sample->utf8.data, sample->utf8.length, &text);
}

static const struct row {
    const char *key, *name;
    int (*run)(const struct sample *sample);
} rows[] = {
#ifdef HAVE_LEXBOR
    {"lexbor", "lexbor parse and text, reused", lexbor_reused},
    {"lexbor", "lexbor parse and text, fresh", lexbor_fresh},
#endif
#ifdef HAVE_LIBXML2
    {"libxml2", "libxml2 parse", libxml2_parse},
#endif
#ifdef HAVE_GUMBO
    {"gumbo", "Gumbo parse", gumbo_parse_only},
#endif
    {"decode", "decode", decode},
    {"tokenize", "tokenize", tokenize_only},
    {"parse", "tokenize and build values", parse_only},
    {"convert", "HTML to runs", convert},
    {"fresh", "HTML to runs, fresh", convert_fresh},
    {"labels", "HTML to runs, with 3 labels", convert_with_labels},
    {"layout", "lay out again", lay_out},
    {"write", "write ANSI", write_ansi},
    {"json", "write JSON, bytes", write_json_bytes},
    {"json", "write JSON, code points", write_json_codepoints},
    {"json", "write JSON, UTF-16", write_json_utf16},
    {"whole", "HTML to ANSI at 80 columns", html_to_ansi},
    {"apart", "the same, by layout and write", html_to_ansi_apart},
    {"markdown", "HTML to Markdown", html_to_markdown},
    {"reader", "HTML to the reader view's runs", convert_for_reading},
};

enum { PASSES = 8, ROW_COUNT = sizeof rows / sizeof *rows };

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double time_row(const struct row *row, const struct corpus *corpus)
{
    double start = seconds_now();
    for (size_t i = 0; i < corpus->count; i++)
        if (row->run(&corpus->samples[i]))
            errx(EXIT_FAILURE, "%s failed", row->name);
    return seconds_now() - start;
}

static void measure(const struct corpus *corpus, long rounds, const char *keys)
{
    double best[ROW_COUNT] = {0}, lexbor = 0;
    for (long round = 0; round < rounds; round++) {
        for (size_t i = 0; i < ROW_COUNT; i++) {
            for (int pass = 0; pass < PASSES && (!keys || strstr(keys, rows[i].key)); pass++) {
                double seconds = time_row(&rows[i], corpus);
                best[i] = best[i] > 0 && best[i] < seconds ? best[i] : seconds;
            }
        }
    }
    for (size_t i = 0; i < ROW_COUNT; i++) {
        if (best[i] == 0)
            continue;
        if (strcmp(rows[i].key, "lexbor") == 0 && (lexbor == 0 || best[i] < lexbor))
            lexbor = best[i];
        printf("  %-32s %8.0f MB/s %10.0f ns/document", rows[i].name,
               (double)corpus->utf8_bytes / best[i] / 1e6, best[i] / (double)corpus->count * 1e9);
        if (lexbor > 0)
            printf(" %6.2fx lexbor", lexbor / best[i]);
        printf("\n");
    }
}

int main(int argc, char **argv)
{
    long rounds = 10;
    size_t longest = SIZE_MAX;
    const char *keys = NULL;
    for (int option; (option = getopt(argc, argv, "r:l:o:")) != -1;) {
        if (option == 'r')
            rounds = strtol(optarg, NULL, 10);
        else if (option == 'l')
            longest = strtoul(optarg, NULL, 10);
        else if (option == 'o')
            keys = optarg;
        else
            optind = argc;
    }
    if (optind == argc)
        errx(2, "usage: bench [-r ROUNDS] [-l LONGEST_BYTES] [-o lexbor,convert,...] FOLDER...");
#ifdef M_TRIM_THRESHOLD
    /* Else lexbor, which frees more, would also pay for the kernel's taking pages back. */
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
    converter = htmlruns_converter_new(NULL);
    reading_converter = htmlruns_converter_new(NULL);
    htmlruns_set_reader(reading_converter, true);
    labelling_converter = htmlruns_converter_new(NULL);
    if (htmlruns_add_label(labelling_converter, "mention", "a.mention:not(.hashtag)") ||
        htmlruns_add_label(labelling_converter, "spoiler", "[data-mx-spoiler]") ||
        htmlruns_add_label(labelling_converter, "quoted", "blockquote p"))
        errx(EXIT_FAILURE, "%s", htmlruns_message(labelling_converter));
    for (; optind < argc; optind++) {
        struct corpus corpus = load_corpus(argv[optind], longest);
        printf("%s: %zu documents, %zu bytes of UTF-8\n", argv[optind], corpus.count,
               corpus.utf8_bytes);
        measure(&corpus, rounds, keys);
        if (!keys || strstr(keys, "memory"))
            report_kept_memory(&corpus);
        free_corpus(&corpus);
    }
    return 0;
}
