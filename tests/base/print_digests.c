/* Prints a digest of all the results for each document, which every build must print alike.
 * Usage: print_digests [-v] [FILE | SEED]...    With -v it prints the results themselves. */
#include "support/soup.h"

#include <htmlruns/syntax.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SEEDS = 4000, LONGEST_NAME = 110, GUARD_SIZE = 1 << 16, LONGEST_DOCUMENT = 16 << 20 };

static const char *const selectors[] = {"p",
                                        "li > *",
                                        ".k",
                                        "td:nth-child(2n)",
                                        "b i, i b",
                                        "a[href^=http]",
                                        "h1 ~ p",
                                        "div + *",
                                        ":not(p, div) > b",
                                        ":is(ul, ol) li:last-child",
                                        "#top",
                                        "table table",
                                        "[style*=pre]",
                                        "blockquote p",
                                        "span:empty"};

static const char *const declarations[] = {
    "color:#c00",       "display:none",      "display:block",  "font-weight:bold",
    "white-space:pre",  "--c:#00c",          "color:var(--c)", "margin:2em",
    "text-align:right", "font:italic 9px a", "display:inline", "color:red!important"};

#define ONE_OF(list, state) (list)[next_random(state) % (sizeof(list) / sizeof *(list))]

static bool is_verbose;

static bool add_to_digest(void *context, const char *bytes, size_t length)
{
    uint64_t *digest = context;
    for (size_t i = 0; i < length; i++)
        *digest = (*digest ^ (unsigned char)bytes[i]) * 0x100000001b3ULL;
    return !is_verbose || fwrite(bytes, 1, length, stdout) == length;
}

/* Names of every length, since each copy hashes and compares them in its own way. */
static const char *name_for(uint64_t seed)
{
    static char name[LONGEST_NAME + 1];
    size_t length = 1 + (size_t)(seed % LONGEST_NAME);
    for (size_t i = 0; i < length; i++)
        name[i] = (char)('a' + next_random(&seed) % 26);
    name[length] = '\0';
    return name;
}

static size_t write_rule(char *out, size_t size, uint64_t *state)
{
    const char *selector = ONE_OF(selectors, state);
    return (size_t)snprintf(out, size, "%s{%s}", selector, ONE_OF(declarations, state));
}

static htmlruns_converter *new_converter_with_settings(uint64_t seed)
{
    /* Without shortcuts, the same result takes more work. */
    htmlruns_converter *converter = htmlruns_converter_new(&(htmlruns_options){.max_work = 4096});
    const char *name = name_for(seed);
    char css[1024];
    (void)snprintf(css, sizeof css, "#%s, .%s b", name, name);
    bool has_failed = seed % 2 && (htmlruns_add_label(converter, "named", css) ||
                                   htmlruns_add_label(converter, "any", ONE_OF(selectors, &seed)));
    size_t length = (size_t)snprintf(css, sizeof css, ".%s{font-style:italic}", name);
    for (uint32_t left = next_random(&seed) % 4; left; left--)
        length += write_rule(css + length, sizeof css - length, &seed);
    if (has_failed || (next_random(&seed) % 4 && htmlruns_add_css(converter, css, length)))
        abort();
    return converter;
}

/* Soup with a sheet of its own, at any alignment. Every third has some bytes changed. */
static size_t make_document(uint64_t seed, char *html)
{
    const char *name = name_for(seed);
    uint64_t state = ~seed;
    size_t length = (size_t)sprintf(html, "%*s", (int)(seed % 33), "");
    for (uint32_t left = next_random(&state) % 4; left; left--) {
        char rule[256];
        write_rule(rule, sizeof rule, &state);
        length += (size_t)sprintf(html + length, "<style>%s</style>", rule);
    }
    length += make_soup(seed, html + length);
    length += (size_t)sprintf(html + length, "<span id=\"%s\" class=\"k %s\">named ", name, name);
    length += make_soup(seed + SEEDS, html + length);
    for (uint32_t left = seed % 3 ? 0 : 1 + next_random(&state) % 20; left; left--) {
        size_t place = next_random(&state) % length;
        html[place] = ONE_OF("<>/\"'=&;!- \n\r\tAz{}:\x80\xe2", &state);
    }
    return length;
}

static uint64_t digest_of(const char *html, size_t length, uint64_t seed)
{
    htmlruns_converter *converter = new_converter_with_settings(seed);
    htmlruns_layout_options layout = {.width = (unsigned)(seed % 101),
                                      .plain = seed % 7 == 0,
                                      .links = (htmlruns_links)(seed % 5)};
    htmlruns_text text = {0}, laid_out = {0};
    htmlruns_decoded decoded;
    uint64_t digest = 0;
    htmlruns_output output = {.write = add_to_digest, .context = &digest};
    bool is_refused =
        htmlruns_write_view(converter, html, length, HTMLRUNS_VIEW_HTML, false, &output) ||
        htmlruns_convert(converter, html, length, &text) ||
        htmlruns_write_json(&text, HTMLRUNS_UTF16, &output) ||
        htmlruns_write_markdown(&text, &output) || htmlruns_render(&text, &layout, NULL, &output) ||
        htmlruns_layout(&text, &layout, &laid_out) ||
        htmlruns_write_layout_json(&laid_out, &text, HTMLRUNS_CODEPOINTS, &output) ||
        htmlruns_decode(converter, html, length, NULL, &decoded) ||
        !add_to_digest(&digest, decoded.utf8, decoded.length);
    htmlruns_output_free(&output);
    htmlruns_text_free(&laid_out);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
    return is_refused ? 0 : digest;
}

/* The document is moved to end at the last byte before a page that cannot be read. */
static void print_digest(const char *name, char *region)
{
    char *rest;
    uint64_t seed = strtoull(name, &rest, 10);
    FILE *file = *rest ? fopen(name, "rb") : NULL;
    if (*rest && !file) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    size_t length = file ? fread(region, 1, LONGEST_DOCUMENT, file) : make_document(seed, region);
    if (file)
        (void)fclose(file);
    const char *html = memmove(region + LONGEST_DOCUMENT - length, region, length);
    uint64_t digest = digest_of(html, length, file ? length : seed);
    if (!digest && !file)
        abort();
    printf("%s: %016llx\n", name, (unsigned long long)digest);
}

int main(int count, char **arguments)
{
    char *region = mmap(NULL, LONGEST_DOCUMENT + GUARD_SIZE, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED || mprotect(region + LONGEST_DOCUMENT, GUARD_SIZE, PROT_NONE))
        return EXIT_FAILURE;
    is_verbose = count > 1 && strcmp(arguments[1], "-v") == 0;
    for (int i = 1 + is_verbose; i < count; i++)
        print_digest(arguments[i], region);
    for (int seed = 0; count == 1 && seed < SEEDS; seed++) {
        char name[16];
        (void)snprintf(name, sizeof name, "%d", seed);
        print_digest(name, region);
    }
    return EXIT_SUCCESS;
}
