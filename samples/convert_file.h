/* The samples' input. Exits on failure. */
#ifndef SAMPLES_CONVERT_FILE_H
#define SAMPLES_CONVERT_FILE_H

#include <err.h>
#include <htmlruns.h>
#include <stdio.h>
#include <stdlib.h>

/* Converts a file in any declared encoding. */
static inline htmlruns_text convert_file(htmlruns_converter *converter, const char *path)
{
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size + 1) : NULL;
    if (!bytes || fread(bytes, 1, (size_t)size, file) != (size_t)size || fclose(file))
        err(1, "%s", path);

    htmlruns_decoded html;
    htmlruns_text text = {0};
    if (htmlruns_decode(converter, bytes, (size_t)size, NULL, &html) ||
        htmlruns_convert(converter, html.utf8, html.length, &text))
        errx(1, "%s: %s", path, htmlruns_message(converter));
    free(bytes);
    return text;
}

#endif
