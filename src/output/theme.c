/* The built-in theme, the names of roles, and theme settings. */
#include "base/slice.h"

#include <htmlruns.h>

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, BRIGHT = 8, LAST_PALETTE_COLOR = 255 };

const htmlruns_theme *htmlruns_default_theme(void)
{
    static const htmlruns_theme theme = {
        .roles = {
            [HTMLRUNS_ROLE_HEADING] = {.color = HTMLRUNS_PALETTE | MAGENTA, .add = HTMLRUNS_BOLD},
            [HTMLRUNS_ROLE_LINK] = {.color = HTMLRUNS_PALETTE | BRIGHT | BLUE},
            [HTMLRUNS_ROLE_BUTTON] = {.color = HTMLRUNS_PALETTE | BRIGHT | BLUE,
                                      .add = HTMLRUNS_BOLD,
                                      .remove = HTMLRUNS_UNDERLINE},
            [HTMLRUNS_ROLE_CODE] = {.color = HTMLRUNS_PALETTE | CYAN},
            [HTMLRUNS_ROLE_MARK] = {.add = HTMLRUNS_REVERSE},
            [HTMLRUNS_ROLE_IMAGE] = {.add = HTMLRUNS_DIM},
            [HTMLRUNS_ROLE_TERM] = {.add = HTMLRUNS_BOLD},
            [HTMLRUNS_ROLE_CAPTION] = {.add = HTMLRUNS_ITALIC},
            [HTMLRUNS_ROLE_QUOTE_BAR] = {.color = HTMLRUNS_PALETTE | GREEN},
            [HTMLRUNS_ROLE_RULE] = {.add = HTMLRUNS_DIM},
            [HTMLRUNS_ROLE_TABLE_BORDER] = {.add = HTMLRUNS_DIM},
            [HTMLRUNS_ROLE_FOOTNOTE] = {.add = HTMLRUNS_DIM},
            [HTMLRUNS_ROLE_LARGE] = {.add = HTMLRUNS_BOLD},
            [HTMLRUNS_ROLE_SMALL] = {.add = HTMLRUNS_DIM},
            [HTMLRUNS_ROLE_KEYWORD] = {.color = HTMLRUNS_PALETTE | MAGENTA},
            [HTMLRUNS_ROLE_STRING] = {.color = HTMLRUNS_PALETTE | GREEN},
            [HTMLRUNS_ROLE_COMMENT] = {.add = HTMLRUNS_DIM},
            [HTMLRUNS_ROLE_NUMBER] = {.color = HTMLRUNS_PALETTE | CYAN},
            [HTMLRUNS_ROLE_FUNCTION] = {.color = HTMLRUNS_PALETTE | BRIGHT | BLUE},
            [HTMLRUNS_ROLE_TYPE] = {.color = HTMLRUNS_PALETTE | CYAN},
            [HTMLRUNS_ROLE_INSERTED] = {.color = HTMLRUNS_PALETTE | GREEN},
            [HTMLRUNS_ROLE_DELETED] = {.color = HTMLRUNS_PALETTE | RED},
        }};
    return &theme;
}

const char *htmlruns_role_name(htmlruns_role role)
{
    static const char names[][13] = {
        "text",     "heading",  "link",    "button", "code",      "code-block", "mark",
        "image",    "term",     "caption", "marker", "quote-bar", "rule",       "table-border",
        "footnote", "url",      "large",   "small",  "keyword",   "string",     "comment",
        "number",   "function", "type",    "name",   "operator",  "inserted",   "deleted"};
    _Static_assert(COUNT_OF(names) == HTMLRUNS_ROLE_COUNT, "each role has a name");
    return (unsigned)role < HTMLRUNS_ROLE_COUNT ? names[role] : NULL;
}

static bool parse_theme_color(slice word, htmlruns_color *color)
{
    static const char names[][8] = {"black", "red",     "green", "yellow",
                                    "blue",  "magenta", "cyan",  "white"};
    *color = 0;
    if (SLICE_IS(word, "default"))
        return true;
    bool is_rgb = slice_take(&word, SLICE("#"));
    unsigned bright = !is_rgb && slice_take(&word, SLICE("bright-")) ? BRIGHT : 0,
             base = is_rgb ? 16 : 10;
    for (unsigned i = 0; i < COUNT_OF(names) && !is_rgb; i++)
        if (slice_is(word, names[i]))
            *color = HTMLRUNS_PALETTE | bright | i;
    if (*color)
        return true;
    if (bright || (is_rgb ? word.length != 6 : !word.length || word.length > 3))
        return false;
    for (size_t i = 0; i < word.length; i++) {
        if ((unsigned)hex_value(word.data[i]) >= base)
            return false;
        *color = *color * base + (unsigned)hex_value(word.data[i]);
    }
    bool is_valid = is_rgb || *color <= LAST_PALETTE_COLOR;
    *color |= is_rgb ? HTMLRUNS_RGB : HTMLRUNS_PALETTE;
    return is_valid;
}

static bool apply_theme_word(htmlruns_look *look, slice word)
{
    static const struct {
        char name[10];
        uint16_t flag;
    } attributes[] = {
        {"bold", HTMLRUNS_BOLD},     {"italic", HTMLRUNS_ITALIC}, {"underline", HTMLRUNS_UNDERLINE},
        {"strike", HTMLRUNS_STRIKE}, {"dim", HTMLRUNS_DIM},       {"reverse", HTMLRUNS_REVERSE}};
    if (SLICE_IS(word, "none")) {
        *look = (htmlruns_look){0};
        return true;
    }
    bool removes = slice_take(&word, SLICE("no-"));
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        if (slice_is(word, attributes[i].name)) {
            *(removes ? &look->remove : &look->add) |= attributes[i].flag;
            *(removes ? &look->add : &look->remove) &= (uint16_t)~attributes[i].flag;
            return true;
        }
    }
    look->overrides_author = true;
    htmlruns_color *color = slice_take(&word, SLICE("on-")) ? &look->background : &look->color;
    return !removes && parse_theme_color(word, color);
}

htmlruns_status htmlruns_theme_set(htmlruns_theme *theme, const char *setting)
{
    const char *p = theme && setting ? strchr(setting, '=') : NULL;
    unsigned role = 0;
    while (
        p && role < HTMLRUNS_ROLE_COUNT &&
        !slice_is(slice_trim(slice_between(setting, p)), htmlruns_role_name((htmlruns_role)role)))
        role++;
    if (!p || role == HTMLRUNS_ROLE_COUNT)
        return HTMLRUNS_ERROR_ARGUMENT;
    htmlruns_look look = theme->roles[role];
    while (*p) {
        slice word = {p + 1, strcspn(p + 1, ",")};
        if (!apply_theme_word(&look, slice_trim(word)))
            return HTMLRUNS_ERROR_ARGUMENT;
        p = slice_end(word);
    }
    theme->roles[role] = look;
    return HTMLRUNS_OK;
}
