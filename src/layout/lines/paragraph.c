/* Gives runs their roles, and adds to the text what styles alone cannot say: link notes, a
 * button's brackets, raised digits, and ~~ where there are no styles. */
#include "layout/lines/paragraph.h"

#include "layout/lines/scripts.h"

enum { SCRIPTS = HTMLRUNS_SUP | HTMLRUNS_SUB };

static void clear_paragraph(struct paragraph *paragraph)
{
    styled_clear(&paragraph->styled);
    paragraph->origins.count = 0;
    paragraph->has_button = false;
}

void paragraph_start(struct paragraph *paragraph, struct layout *layout, struct link_notes *notes)
{
    paragraph->layout = layout;
    paragraph->notes = notes;
    clear_paragraph(paragraph);
}

static ALWAYS_INLINE void give_role(htmlruns_style *style, const htmlruns_style *from,
                                    const struct text_format *format)
{
    uint32_t role = format->role;
    if (from->link)
        role = from->flags & HTMLRUNS_BUTTON ? HTMLRUNS_ROLE_BUTTON : HTMLRUNS_ROLE_LINK;
    else if (from->image)
        role = HTMLRUNS_ROLE_IMAGE;
    else if (from->flags & HTMLRUNS_MARK)
        role = HTMLRUNS_ROLE_MARK;
    else if (from->flags & HTMLRUNS_CODE && !role && !format->wrapping.keeps_space)
        role = HTMLRUNS_ROLE_CODE;
    copy_style_as(style, from, role, format->level);
}

struct decorator {
    struct layout *layout;
    struct paragraph *paragraph;
    uint32_t end;          /* of the stretch */
    unsigned marked, open; /* flags that are shown by marks, and those whose opening mark is out */
    enum script_form script;
};

static void add_mark(struct paragraph *paragraph, slice mark, const htmlruns_style *style)
{
    htmlruns_style generated = *style;
    generated.flags |= HTMLRUNS_GENERATED;
    styled_repeat(paragraph->layout->heap, &paragraph->styled, mark, 1, &generated);
}

static void note_origin(struct paragraph *paragraph, uint32_t source)
{
    *ARRAY_PUSH(paragraph->layout->heap, paragraph->origins) =
        (struct origin){(uint32_t)paragraph->styled.bytes.count, source};
}

/* The next run in the stretch that is more than white space, or NULL. */
static const htmlruns_run *next_visible_run(const struct decorator *decorator,
                                            const htmlruns_run *run)
{
    while (run++->end < decorator->end) {
        slice text = input_between(decorator->layout, run->start, MIN(run->end, decorator->end));
        if (skip_space(text).length)
            return run;
    }
    return NULL;
}

static void open_script(struct decorator *decorator, const htmlruns_run *run, slice text,
                        const htmlruns_style *style)
{
    struct layout *layout = decorator->layout;
    const htmlruns_run *last = run;
    while (last->end < decorator->end &&
           (last[1].style.flags & SCRIPTS) == (run->style.flags & SCRIPTS) &&
           next_visible_run(decorator, last) == last + 1)
        last++;
    slice whole =
        slice_trim(slice_between(text.data, layout->in->utf8 + MIN(last->end, decorator->end)));
    bool is_super = style->flags & HTMLRUNS_SUP;
    const byte_array *before = &decorator->paragraph->styled.bytes;
    decorator->script =
        choose_script_form(whole, is_super, (char)(before->count ? ARRAY_LAST(*before) : ' '),
                           decorator->paragraph->notes->may_have_footnotes);
    if (decorator->script >= SCRIPT_MARKED)
        add_mark(decorator->paragraph,
                 (slice){is_super ? "^(" : "_(", decorator->script == SCRIPT_BRACKETED ? 2 : 1},
                 style);
    decorator->open |= style->flags & SCRIPTS;
}

static void add_visible_text(struct decorator *decorator, const htmlruns_run *run, slice text,
                             const htmlruns_style *style)
{
    struct layout *layout = decorator->layout;
    struct styled_text *styled = &decorator->paragraph->styled;
    unsigned opening = style->flags & decorator->marked & ~decorator->open;
    if (opening && is_blank(layout, text))
        opening = 0;
    decorator->paragraph->has_button |= (opening & HTMLRUNS_BUTTON) != 0;
    if (opening & HTMLRUNS_BUTTON)
        add_mark(decorator->paragraph, SLICE("[ "), style);
    if (opening & HTMLRUNS_STRIKE)
        add_mark(decorator->paragraph, SLICE("~~"), style);
    if (opening & SCRIPTS)
        open_script(decorator, run, text, style);
    decorator->open |= opening;
    if (decorator->open & SCRIPTS && decorator->script == SCRIPT_UNICODE) {
        char *start = styled_reserve(layout->heap, styled, 3 * text.length);
        styled_commit(
            layout->heap, styled,
            (size_t)(write_unicode_script(start, text, style->flags & HTMLRUNS_SUP) - start),
            style);
    } else {
        styled_append(layout->heap, styled, text, style);
    }
}

static void close_marks(struct decorator *decorator, unsigned closing, const htmlruns_style *style)
{
    if (closing & SCRIPTS && decorator->script == SCRIPT_BRACKETED)
        add_mark(decorator->paragraph, SLICE(")"), style);
    if (closing & HTMLRUNS_STRIKE)
        add_mark(decorator->paragraph, SLICE("~~"), style);
    if (closing & HTMLRUNS_BUTTON)
        add_mark(decorator->paragraph, SLICE(" ]"), style);
    decorator->open &= ~closing;
}

/* Marks and notes go inside the white space at a run's ends. */
static NEVER_INLINE void add_decorated(struct decorator *decorator, const htmlruns_run *run,
                                       slice piece, const htmlruns_style *style)
{
    struct layout *layout = decorator->layout;
    struct styled_text *styled = &decorator->paragraph->styled;
    slice text = slice_trim(piece);
    bool continues_link = styled->bytes.count && last_style(styled)->link == style->link;
    bool continues = continues_link && !(style->flags & HTMLRUNS_BUTTON & ~decorator->open);
    styled_append(layout->heap, styled, slice_between(piece.data, text.data),
                  continues ? style : &unstyled);
    if (!text.length)
        return;
    add_visible_text(decorator, run, text, style);

    uint32_t end = (uint32_t)(slice_end(text) - layout->in->utf8);
    bool ends_link = style->link && takes_link_note(layout, run, text, decorator->end);
    if (decorator->open) {
        const htmlruns_run *next = next_visible_run(decorator, run);
        unsigned staying = next ? next->style.flags : 0;
        staying &= ~((ends_link ? HTMLRUNS_BUTTON : 0U) | (next != run + 1 ? SCRIPTS : 0U));
        close_marks(decorator, decorator->open & ~staying, style);
    }
    if (ends_link)
        add_link_note(decorator->paragraph->notes, styled, run, end);
    note_origin(decorator->paragraph, end);
    bool is_closed = ends_link || (style->flags & HTMLRUNS_BUTTON & ~decorator->open);
    styled_append(layout->heap, styled, slice_between(slice_end(text), slice_end(piece)),
                  is_closed ? &unstyled : style);
}

static ALWAYS_INLINE void add_stretch(struct paragraph *paragraph, uint32_t start, uint32_t end,
                                      const struct text_format *format)
{
    struct layout *layout = paragraph->layout;
    unsigned marked =
        SCRIPTS | HTMLRUNS_BUTTON | (layout->options.text_marks ? HTMLRUNS_STRIKE : 0);
    struct decorator decorator = {
        .layout = layout, .paragraph = paragraph, .end = end, .marked = marked};
    const htmlruns_run *first = run_at(layout, start), *run = first;
    note_origin(paragraph, start);
    for (;; run++) {
        slice piece = input_between(layout, MAX(start, run->start), MIN(end, run->end));
        htmlruns_style style;
        give_role(&style, &run->style, format);
        if (style.link || style.flags & decorator.marked)
            add_decorated(&decorator, run, piece, &style);
        else
            styled_append(layout->heap, &paragraph->styled, piece, &style);
        if (run->end >= end)
            break;
    }
    layout->run = run;
    spend(layout->heap->guard, end - start + COST_RUN * (size_t)(run - first));
}

NEVER_INLINE void paragraph_lay_out(struct paragraph *paragraph, struct page *page, uint32_t start,
                                    uint32_t end, const struct text_format *format)
{
    struct layout *layout = paragraph->layout;
    if (start < end)
        add_stretch(paragraph, start, end, format);
    styled_seal(layout->heap, &paragraph->styled);
    *ARRAY_PUSH(layout->heap, paragraph->origins) =
        (struct origin){UINT32_MAX, (uint32_t)layout->in->length};
    struct wrapping how = format->wrapping;
    how.sets_buttons_apart &= paragraph->has_button;
    wrap_text(page, bytes_slice(&paragraph->styled.bytes), paragraph->styled.runs.items,
              paragraph->origins.items, how);
    clear_paragraph(paragraph);
}

/* Returns false, and adds nothing, where the label is empty. */
static bool add_separator(struct paragraph *paragraph, slice separator)
{
    bool has_label = paragraph->styled.bytes.count;
    styled_repeat(paragraph->layout->heap, &paragraph->styled, separator, has_label,
                  &(htmlruns_style){.flags = HTMLRUNS_GENERATED});
    return has_label;
}

void paragraph_add(struct paragraph *paragraph, uint32_t start, uint32_t end,
                   const struct text_format *format)
{
    add_stretch(paragraph, start, end, format);
}

void paragraph_add_space(struct paragraph *paragraph)
{
    add_separator(paragraph, SLICE(" "));
}

void paragraph_add_label(struct paragraph *paragraph, uint32_t start, uint32_t end,
                         const struct text_format *format)
{
    add_separator(paragraph, SLICE(" / "));
    paragraph_add(paragraph, start, end, format);
}

bool paragraph_end_label(struct paragraph *paragraph)
{
    byte_array *label = &paragraph->styled.bytes;
    for (size_t i = 0; i < label->count; i++)
        if (is_space(label->items[i]))
            label->items[i] = ' ';
    return add_separator(paragraph, SLICE(": "));
}
