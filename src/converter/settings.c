/* The user's CSS, labels, base URL and parsing context. */
#include "base/utf8.h"
#include "converter/converter.h"
#include "flatten/url.h"
#include "output/theme.h"

enum { LONGEST_QUOTATION = 200 };

struct setting {
    htmlruns_converter *converter;
    htmlruns_string name, text;
};

static _Noreturn void refuse(htmlruns_converter *converter, htmlruns_status status,
                             const char *reason, slice culprit)
{
    byte_array *message = &converter->message_text;
    culprit =
        arena_copy(&converter->kept, (slice){culprit.data, MIN(culprit.length, LONGEST_QUOTATION)});
    message->count = 0;
    bytes_append_string(&converter->heap, message, string_of(reason));
    bytes_append(&converter->heap, message, SLICE(" '"));
    bytes_append(&converter->heap, message, tidy_line(&converter->kept, culprit));
    bytes_append(&converter->heap, message, SLICE("'\0"));
    converter->message = message->items;
    guard_fail(&converter->guard, status);
}

static _Noreturn void refuse_selector(htmlruns_converter *converter, slice selector)
{
    refuse(converter, HTMLRUNS_ERROR_SELECTOR, htmlruns_status_message(HTMLRUNS_ERROR_SELECTOR),
           selector);
}

/* The user's own text is not held to the limits that are for strangers'. */
static htmlruns_status apply_setting(void (*task)(void *), struct setting setting)
{
    if (!setting.converter)
        return HTMLRUNS_ERROR_MEMORY;
    setting.converter->message = NULL;
    if (!setting.text.data)
        return setting.converter->guard.status = HTMLRUNS_ERROR_ARGUMENT;
    return guard_run(&setting.converter->guard, UINT64_MAX, task, &setting);
}

static void add_user_css(void *argument)
{
    const struct setting *setting = argument;
    htmlruns_converter *converter = setting->converter;
    slice css = arena_copy_string(&converter->kept, setting->text), bad;
    css = slice_from(css,
                     SLICE_STARTS(css, BYTE_ORDER_MARK_UTF8) ? sizeof BYTE_ORDER_MARK_UTF8 - 1 : 0);
    if (!sheet_add_user_css(&converter->flattener.cascade.user, css, &bad))
        refuse_selector(converter, bad);
}

htmlruns_status htmlruns_add_css(htmlruns_converter *converter, const char *css, size_t length)
{
    return apply_setting(add_user_css,
                         (struct setting){converter, .text = input_string(css, length)});
}

static void add_label(void *argument)
{
    const struct setting *setting = argument;
    htmlruns_converter *converter = setting->converter;
    slice name = tidy_line(&converter->kept, arena_copy_string(&converter->kept, setting->name));
    size_t index = 0;
    while (index < converter->labels.count && !slice_equal(converter->labels.items[index], name))
        index++;
    if (!name.length || index == HTMLRUNS_MAX_LABELS)
        refuse(converter, HTMLRUNS_ERROR_ARGUMENT,
               name.length ? "no room, past the limit of 32 labels, for"
                           : "a label needs a name, not",
               name);
    ARRAY_RESERVE(&converter->heap, converter->labels, 1);
    /* The name is there before any rule can refer to it, should memory run out in between. */
    size_t count = converter->labels.count;
    converter->labels.items[index] = name;
    converter->labels.count = MAX(count, index + 1);
    slice selector = arena_copy_string(&converter->kept, setting->text);
    if (sheet_add_label(&converter->flattener.cascade.user, selector, 1U << index))
        return;
    converter->labels.count = count;
    refuse_selector(converter, selector);
}

htmlruns_status htmlruns_add_label(htmlruns_converter *converter, const char *name,
                                   const char *selector)
{
    return apply_setting(add_label,
                         (struct setting){converter, string_of(name ? name : ""),
                                          selector ? string_of(selector) : (htmlruns_string){0}});
}

htmlruns_status htmlruns_theme_set_label(htmlruns_theme *theme, const htmlruns_converter *converter,
                                         const char *setting)
{
    if (!converter)
        return HTMLRUNS_ERROR_MEMORY;
    return theme && setting
               ? theme_set_label(theme, converter->labels.items, converter->labels.count, setting)
               : HTMLRUNS_ERROR_ARGUMENT;
}

/* A trimmed copy, until the next call. */
static slice read_setting(const struct setting *setting)
{
    byte_array *copy = &setting->converter->setting_text;
    copy->count = 0;
    bytes_append_string(&setting->converter->heap, copy, setting->text);
    return slice_trim(bytes_slice(copy));
}

static void set_selection(void *argument)
{
    const struct setting *setting = argument;
    htmlruns_converter *converter = setting->converter;
    struct sheet *user = &converter->flattener.cascade.user;
    size_t old_count = user->user_texts.count;
    bool has_selection = setting->name.data;
    slice selector = arena_copy_string(&converter->kept, setting->text);
    if (has_selection && !sheet_add_label(user, selector, 1ULL << SELECTION_LABEL))
        refuse_selector(converter, selector);
    sheet_drop_label(user, SELECTION_LABEL, old_count);
    converter->settings.has_selection = has_selection;
}

htmlruns_status htmlruns_set_selection(htmlruns_converter *converter, const char *selector)
{
    return apply_setting(
        set_selection,
        (struct setting){converter, {selector, 0}, string_of(selector ? selector : "")});
}

static void replace_string(htmlruns_converter *converter, byte_array *target, slice text)
{
    target->count = 0;
    bytes_append(&converter->heap, target, text);
}

static void set_base_url(void *argument)
{
    const struct setting *setting = argument;
    slice url = read_setting(setting);
    if (url.length && !scheme_length(url))
        refuse(setting->converter, HTMLRUNS_ERROR_ARGUMENT,
               "a base URL starts with a scheme such as https:, unlike", url);
    replace_string(setting->converter, &setting->converter->base_url, url);
    setting->converter->settings.base_url = bytes_slice(&setting->converter->base_url);
}

htmlruns_status htmlruns_set_base_url(htmlruns_converter *converter, const char *url)
{
    return apply_setting(set_base_url,
                         (struct setting){converter, .text = string_of(url ? url : "")});
}

static void set_fragment(void *argument)
{
    const struct setting *setting = argument;
    slice context = read_setting(setting), rest = context, first = slice_next_word(&rest),
          second = slice_next_word(&rest);
    if (rest.length || (first.length && !is_alpha(first.data[0])) ||
        (second.length && !slice_in(first, "svg math")))
        refuse(setting->converter, HTMLRUNS_ERROR_ARGUMENT,
               "a fragment's context is an element such as 'td' or 'svg path', not", context);
    replace_string(setting->converter, &setting->converter->fragment, context);
}

htmlruns_status htmlruns_set_fragment(htmlruns_converter *converter, const char *context)
{
    return apply_setting(set_fragment,
                         (struct setting){converter, .text = string_of(context ? context : "")});
}

void htmlruns_set_xhtml(htmlruns_converter *converter, bool xhtml)
{
    if (converter)
        converter->settings.is_xhtml = xhtml;
}

void htmlruns_set_incomplete(htmlruns_converter *converter, bool incomplete)
{
    if (converter)
        converter->settings.is_incomplete = incomplete;
}

void htmlruns_set_images(htmlruns_converter *converter, htmlruns_images images)
{
    if (converter)
        converter->settings.images = images;
}

void htmlruns_set_data_images(htmlruns_converter *converter, bool keep)
{
    if (converter)
        converter->settings.keeps_data_images = keep;
}

void htmlruns_set_quotes(htmlruns_converter *converter, htmlruns_quotes quotes)
{
    if (converter)
        converter->settings.quotes = quotes;
}

void htmlruns_set_reader(htmlruns_converter *converter, bool reader)
{
    if (converter)
        converter->settings.is_reader = reader;
}
