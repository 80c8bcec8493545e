/* The built-in theme, the names of roles, and theme settings. */
#include "output/theme.h"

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

static slice setting_name(const char *setting)
{
    return slice_trim((slice){setting, strcspn(setting, "=")});
}

/* Applies the words after the "=", or none if one is bad. `conceals` is NULL for a role. */
static htmlruns_status apply_theme_words(htmlruns_look *look, bool *conceals, const char *setting)
{
    const char *p = strchr(setting, '=');
    if (!p)
        return HTMLRUNS_ERROR_ARGUMENT;
    htmlruns_look changed = *look;
    while (*p) {
        slice word = {p + 1, strcspn(p + 1, ",")};
        p = slice_end(word);
        word = slice_trim(word);
        if (conceals && (SLICE_IS(word, "conceal") || SLICE_IS(word, "no-conceal")))
            *conceals = SLICE_IS(word, "conceal");
        else if (!apply_theme_word(&changed, word))
            return HTMLRUNS_ERROR_ARGUMENT;
        else if (conceals && SLICE_IS(word, "none"))
            *conceals = false;
    }
    *look = changed;
    return HTMLRUNS_OK;
}

htmlruns_status htmlruns_theme_set(htmlruns_theme *theme, const char *setting)
{
    for (unsigned role = 0; theme && setting && role < HTMLRUNS_ROLE_COUNT; role++)
        if (slice_is(setting_name(setting), htmlruns_role_name((htmlruns_role)role)))
            return apply_theme_words(&theme->roles[role], NULL, setting);
    return HTMLRUNS_ERROR_ARGUMENT;
}

htmlruns_status theme_set_label(htmlruns_theme *theme, const slice *names, size_t count,
                                const char *setting)
{
    size_t label = 0;
    while (label < count && !slice_equal(names[label], setting_name(setting)))
        label++;
    if (label == count)
        return HTMLRUNS_ERROR_ARGUMENT;
    bool conceals = theme->concealed >> label & 1;
    htmlruns_status status = apply_theme_words(&theme->labels[label], &conceals, setting);
    if (!status)
        theme->concealed = (theme->concealed & ~(1U << label)) | (uint32_t)conceals << label;
    return status;
}
