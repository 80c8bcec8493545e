/* Loads the benchmark's documents. */
#include "corpus.h"

#include <err.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <utf8proc.h>

static void *checked(void *memory)
{
    if (!memory)
        errx(EXIT_FAILURE, "out of memory");
    return memory;
}

static htmlruns_string copy_of(const char *bytes, size_t length)
{
    return (htmlruns_string){memcpy(checked(calloc(1, length + 1)), bytes, length), length};
}

static void add_sample(struct corpus *corpus, const char *bytes, size_t length, size_t longest)
{
    if (length > longest)
        return;
    htmlruns_converter *converter = checked(htmlruns_converter_new(NULL));
    htmlruns_decoded decoded;
    struct sample sample = {.bytes = copy_of(bytes, length), .charset = "utf-8"};
    htmlruns_status status = htmlruns_decode(converter, bytes, length, sample.charset, &decoded);
    if (decoded.errors)
        status = htmlruns_decode(converter, bytes, length, sample.charset = NULL, &decoded);
    sample.utf8 = copy_of(decoded.utf8, decoded.length);
    if (status || htmlruns_convert(converter, decoded.utf8, decoded.length, &sample.text) ||
        htmlruns_layout(&sample.text, &(htmlruns_layout_options){.width = 80}, &sample.laid_out))
        errx(EXIT_FAILURE, "a document does not convert: %s", htmlruns_message(converter));
    htmlruns_converter_free(converter);
    corpus->samples = checked(realloc(corpus->samples, (corpus->count + 1) * sizeof sample));
    corpus->samples[corpus->count++] = sample;
    corpus->utf8_bytes += sample.utf8.length;
}

static int32_t take_hex_unit(const char **p)
{
    char digits[5] = {0};
    memcpy(digits, *p + 2, 4);
    *p += 6;
    return (int32_t)strtol(digits, NULL, 16);
}

/* In place. Returns the length. */
static size_t unquote_json(char *line)
{
    static const char names[] = "ntrbf", values[] = "\n\t\r\b\f";
    char *out = line;
    for (const char *p = line + 1; *p && *p != '"';) {
        if (*p != '\\') {
            *out++ = *p++;
        } else if (p[1] == 'u') {
            int32_t c = take_hex_unit(&p);
            if (c >= 0xd800 && c < 0xdc00 && *p == '\\')
                c = 0x10000 + ((c & 0x3ff) << 10) + (take_hex_unit(&p) & 0x3ff);
            out += utf8proc_encode_char(c, (utf8proc_uint8_t *)out);
        } else {
            const char *name = strchr(names, p[1]);
            *out++ = *(name ? &values[name - names] : &p[1]);
            p += 2;
        }
    }
    return (size_t)(out - line);
}

static void load_file(struct corpus *corpus, const FTSENT *entry, size_t longest)
{
    const char *extension = strrchr(entry->fts_name, '.');
    if (!extension || (strcmp(extension, ".html") != 0 && strcmp(extension, ".jsonl") != 0))
        return;
    size_t size = (size_t)entry->fts_statp->st_size;
    char *bytes = checked(calloc(1, size + sizeof "\\u0000")), *rest;
    FILE *file = fopen(entry->fts_path, "rb");
    if (!file || fread(bytes, 1, size, file) != size || fclose(file))
        err(EXIT_FAILURE, "%s", entry->fts_path);
    if (strcmp(extension, ".html") == 0)
        add_sample(corpus, bytes, size, longest);
    else
        for (char *line = strtok_r(bytes, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
            add_sample(corpus, line, unquote_json(line), longest);
    free(bytes);
}

struct corpus load_corpus(const char *path, size_t longest)
{
    struct corpus corpus = {0};
    FTS *files = checked(fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, NULL));
    for (const FTSENT *entry; (entry = fts_read(files));)
        if (entry->fts_info == FTS_F)
            load_file(&corpus, entry, longest);
    fts_close(files);
    if (!corpus.count)
        errx(EXIT_FAILURE, "%s: no documents", path);
    return corpus;
}

void free_corpus(struct corpus *corpus)
{
    for (size_t i = 0; i < corpus->count; i++) {
        free((void *)corpus->samples[i].bytes.data);
        free((void *)corpus->samples[i].utf8.data);
        htmlruns_text_free(&corpus->samples[i].text);
        htmlruns_text_free(&corpus->samples[i].laid_out);
    }
    free(corpus->samples);
}
