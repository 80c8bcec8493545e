/* For fit_reader.py. Reads documents that each end in a NUL, and writes for each: three 32-bit
 * numbers (passages, signals, bytes of text), each passage's signals, and each passage with a NUL.
 */
#include "converter/converter.h"

#include <stdio.h>
#include <stdlib.h>

static void print_survey(const struct survey *survey)
{
    uint32_t sizes[] = {(uint32_t)survey->passages.count, SIGNAL_COUNT,
                        ARRAY_LAST(survey->totals).all + (uint32_t)survey->passages.count};
    (void)fwrite(sizes, sizeof sizes, 1, stdout);
    for (size_t i = 0; i < sizes[0]; i++)
        (void)fwrite(signals_of(survey, i), SIGNAL_COUNT, 1, stdout);
    for (size_t i = 0; i < sizes[0]; i++) {
        (void)fwrite(passage_text(survey, i).data, 1, passage_text(survey, i).length, stdout);
        (void)putchar('\0');
    }
}

int main(void)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0};
    char *html = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getdelim(&html, &capacity, '\0', stdin)) > 0;) {
        /* The survey's offsets are into the whole text, so that is made again. */
        for (int pass = 0; pass < 2; pass++) {
            htmlruns_set_reader(converter, !pass);
            if (htmlruns_convert(converter, html, (size_t)length - 1, &text))
                return EXIT_FAILURE;
        }
        print_survey(&converter->chooser.survey);
    }
    free(html);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
