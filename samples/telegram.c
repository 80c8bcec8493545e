/* Rich text as the `text` and `entities` of Telegram's sendMessage, which count in UTF-16 units.
 * Usage: telegram FILE */
#include "convert_file.h"

#include <string.h>

static htmlruns_text text;
static const char *separator = "";

/* A text has no control character but these two. */
static void print_string(const char *string)
{
    putchar('"');
    for (; *string; string++)
        if (*string == '"' || *string == '\\' || *string == '\n' || *string == '\t')
            printf("\\%c", *string == '\n' ? 'n' : *string == '\t' ? 't' : *string);
        else
            putchar(*string);
    putchar('"');
}

static void print_entity(const char *type, size_t start, size_t end, const char *key,
                         const char *value)
{
    printf("%s{\"type\":\"%s\",\"offset\":%zu,\"length\":%zu", separator, type,
           htmlruns_count(&text, 0, start, HTMLRUNS_UTF16),
           htmlruns_count(&text, start, end, HTMLRUNS_UTF16));
    if (value) {
        printf(",\"%s\":", key);
        print_string(value);
    }
    putchar('}');
    separator = ",";
}

static void print_run_entities(const htmlruns_run *run)
{
    static const struct {
        unsigned flag;
        const char *type;
    } types[] = {{HTMLRUNS_BOLD, "bold"},
                 {HTMLRUNS_ITALIC, "italic"},
                 {HTMLRUNS_UNDERLINE, "underline"},
                 {HTMLRUNS_STRIKE, "strikethrough"},
                 {HTMLRUNS_CODE, "code"}};
    /* Telegram draws links and code blocks itself. It has no headings, so their bold stays. */
    unsigned flags = run->style.flags & ~(run->style.defaults & ~(unsigned)HTMLRUNS_BOLD);
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (flags & types[i].flag)
            print_entity(types[i].type, run->start, run->end, NULL, NULL);
    const char *href = htmlruns_run_href(&text, run);
    if (href && (strncmp(href, "https://", 8) == 0 || strncmp(href, "http://", 7) == 0))
        print_entity("text_link", run->start, run->end, "url", href);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: telegram FILE");
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    text = convert_file(converter, argv[1]);
    htmlruns_converter_free(converter);

    printf("{\"text\":");
    print_string(text.utf8);
    printf(",\"entities\":[");
    uint32_t quoted_until = 0; /* Telegram's quotes do not nest */
    for (size_t i = 0; i < text.block_count; i++) {
        const htmlruns_block *block = &text.blocks[i];
        if (block->kind == HTMLRUNS_PRE && block->start < block->end)
            print_entity("pre", block->start, block->end, "language",
                         block->language ? text.languages[block->language - 1].data : NULL);
        if (block->kind == HTMLRUNS_QUOTE && block->start < block->end && block->end > quoted_until)
            print_entity("blockquote", block->start, quoted_until = block->end, NULL, NULL);
    }
    for (size_t i = 0; i < text.run_count; i++)
        print_run_entities(&text.runs[i]);
    puts("]}");
    htmlruns_text_free(&text);
    return 0;
}
