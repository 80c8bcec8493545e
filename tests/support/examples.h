/* Tests that are a line of HTML beside its expected result. */
#ifndef TESTS_EXAMPLES_H
#define TESTS_EXAMPLES_H

#include <htmlruns/syntax.h>

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

struct example {
    const char *name, *html, *expected;
    unsigned width;
    const char *setting; /* its meaning is the renderer's */
};

/* Renders an example into `result`. */
typedef void (*renderer)(const struct example *example, htmlruns_converter *converter, char *result,
                         size_t size);

/* Returns the number that fail. */
int run_examples(const char *group, const struct example *examples, size_t count, renderer render);

#define RUN_EXAMPLES(examples, render) \
    run_examples(#examples, examples, sizeof(examples) / sizeof *(examples), render)

/* "Hi {bold,#ff0000|there}". The setting is CSS of the user's, "@name=selector" or "base=URL". */
void as_runs(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size);

/* Plain layout. The setting is a link mode; the default is "none". */
void as_plain(const struct example *example, htmlruns_converter *converter, char *result,
              size_t size);

/* Styled layout, with "␛" for ESC. The setting has a link mode, a colour depth or a theme setting.
 */
void as_ansi(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size);

/* From the given member to the end of the line, with ' for ". The setting is that member. */
void as_json(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size);

/* The "html" view, without the implied <html>, <head> and <body>. The setting is a context. */
void as_html(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size);

#endif
