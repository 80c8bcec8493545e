/* Prints a message with anything but plain characters escaped. */
#include "cli/messages.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

int exit_status;

static bool is_printable(utf8proc_int32_t c)
{
    utf8proc_category_t category = utf8proc_category(c);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

__attribute__((format(printf, 1, 0))) static void print_message(const char *format,
                                                                va_list arguments)
{
    char raw[8192], escaped[4 * sizeof raw], *out = escaped;
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    for (const utf8proc_uint8_t *p = (const utf8proc_uint8_t *)raw; *p;) {
        utf8proc_int32_t c;
        utf8proc_ssize_t length = utf8proc_iterate(p, -1, &c);
        if (length > 0 && is_printable(c))
            while (length--)
                *out++ = (char)*p++;
        else
            out += snprintf(out, sizeof "\\xff", "\\x%02x", *p++);
    }
    (void)fprintf(stderr, "html2ansi: %.*s\n", (int)(out - escaped), escaped);
}

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

void fail_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    (void)fputs("Try 'html2ansi --help'.\n", stderr);
    exit(EXIT_USAGE);
}
