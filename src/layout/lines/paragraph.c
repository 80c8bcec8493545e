/* Gives runs their roles, and adds to the text what styles alone cannot say: link notes, a
 * button's brackets, raised digits, masks, boxes, and ~~ where there are no styles. */
#include "layout/lines/paragraph.h"

#include "layout/lines/concealment.h"
#include "layout/lines/scripts.h"

enum { SCRIPTS = HTMLRUNS_SUP | HTMLRUNS_SUB };

static void clear_paragraph(struct paragraph *paragraph)
{
    styled_clear(&paragraph->styled);
    paragraph->flags = paragraph->boxed_image = 0;
    paragraph->ends_in_box = false;
}

void paragraph_start(struct paragraph *paragraph, struct layout *layout, struct link_notes *notes,
                     struct image_boxes *image_boxes)
{
    paragraph->image_boxes = image_boxes;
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
                 (slice){(is_super ? SLICE("^(") : SLICE("_(")).data,
                         decorator->script == SCRIPT_BRACKETED ? 2 : 1},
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
    if (opening & HTMLRUNS_BUTTON)
        add_mark(decorator->paragraph, SLICE("[ "), style);
    if (opening & HTMLRUNS_STRIKE)
        add_mark(decorator->paragraph, SLICE("~~"), style);
    if (opening & SCRIPTS)
        open_script(decorator, run, text, style);
    decorator->open |= opening;
    if (decorator->open & SCRIPTS && decorator->script == SCRIPT_UNICODE)
        add_unicode_script(layout, styled, text, style);
    else
        append_input(layout, styled, text, style);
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

static bool may_be_replaced(const struct layout *layout, const htmlruns_style *style)
{
    return is_concealed(layout, style) || (style->image && layout->options.image_box);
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
    append_input(layout, styled, slice_between(piece.data, text.data),
                 continues ? style : &unstyled);
    if (!text.length)
        return;
    add_visible_text(decorator, run, text, style);

    uint32_t end = (uint32_t)(slice_end(text) - layout->in->utf8);
    bool ends_link = style->link && takes_link_note(layout, run, text, decorator->end);
    if (decorator->open) {
        const htmlruns_run *next = next_visible_run(decorator, run);
        unsigned staying = next && !may_be_replaced(layout, &next->style) ? next->style.flags : 0;
        staying &= ~((ends_link ? HTMLRUNS_BUTTON : 0U) | (next != run + 1 ? SCRIPTS : 0U));
        close_marks(decorator, decorator->open & ~staying, style);
    }
    if (ends_link)
        add_link_note(decorator->paragraph->notes, styled, run, end);
    bool is_closed = ends_link || (style->flags & HTMLRUNS_BUTTON & ~decorator->open);
    append_input(layout, styled, slice_between(slice_end(text), slice_end(piece)),
                 is_closed ? &unstyled : style);
}

/* Returns whether the app wants one. */
static bool add_image_box(struct paragraph *paragraph, struct page *page,
                          const htmlruns_style *style)
{
    htmlruns_cells cells = ask_for_box(paragraph->image_boxes, page, style->image);
    if (!cells.rows)
        return false;
    styled_repeat(paragraph->layout->heap, &paragraph->styled, SLICE("\n"), paragraph->ends_in_box,
                  &unstyled);
    add_box(paragraph->layout, &paragraph->styled, page, cells, style);
    paragraph->boxed_image = style->image;
    paragraph->ends_in_box = cells.rows > 1;
    return true;
}

static void add_bare_image(struct paragraph *paragraph, struct page *page,
                           const struct bare_image *bare)
{
    uint32_t link = paragraph->layout->in->image_details[bare->image - 1].link;
    add_image_box(paragraph, page, &(htmlruns_style){.link = link, .image = bare->image});
}

/* For options that put something else in place of text. Returns what is left of the piece. */
static NEVER_INLINE slice replace_piece(struct paragraph *paragraph, struct page *page,
                                        const htmlruns_run *run, slice piece, uint32_t end)
{
    struct layout *layout = paragraph->layout;
    struct styled_text *styled = &paragraph->styled;
    const htmlruns_style *style = &run->style;
    bool is_masked = is_concealed(layout, style);
    bool is_boxed =
        !is_masked && page && may_be_replaced(layout, style) &&
        (style->image == paragraph->boxed_image || add_image_box(paragraph, page, style));
    if (is_boxed && style->link && takes_link_note(layout, run, piece, end)) {
        size_t length = styled->bytes.count;
        styled_repeat(layout->heap, styled, SLICE("\n"), paragraph->ends_in_box, &unstyled);
        add_link_note(paragraph->notes, styled, run, MIN(run->end, end));
        if (styled->bytes.count == length + paragraph->ends_in_box)
            styled_truncate(styled, length);
        else
            paragraph->ends_in_box = false;
    }
    if (is_boxed)
        return slice_from(piece, piece.length);
    if (paragraph->ends_in_box) {
        piece = slice_between(skip_padding(piece.data, slice_end(piece)), slice_end(piece));
        paragraph->ends_in_box = !piece.length;
        styled_repeat(layout->heap, styled, SLICE("\n"), piece.length && piece.data[0] != '\n',
                      &unstyled);
    }
    if (is_masked)
        add_mask(layout, styled, piece, style->labels);
    return slice_from(piece, is_masked ? piece.length : 0);
}

static ALWAYS_INLINE void add_stretch(struct paragraph *paragraph, struct page *page,
                                      uint32_t start, uint32_t end,
                                      const struct text_format *format)
{
    struct layout *layout = paragraph->layout;
    unsigned marked =
        SCRIPTS | HTMLRUNS_BUTTON | (layout->options.text_marks ? HTMLRUNS_STRIKE : 0);
    bool may_replace = layout->options.concealed || layout->options.image_box;
    struct decorator decorator = {
        .layout = layout, .paragraph = paragraph, .end = end, .marked = marked};
    const htmlruns_run *first = run_at(layout, start), *run = first;
    for (;; run++) {
        slice piece = input_between(layout, MAX(start, run->start), MIN(end, run->end));
        htmlruns_style style;
        give_role(&style, &run->style, format);
        paragraph->flags |= run->style.flags;
        if (may_replace)
            piece = replace_piece(paragraph, page, run, piece, end);
        if (style.link || style.flags & decorator.marked)
            add_decorated(&decorator, run, piece, &style);
        else
            append_input(layout, &paragraph->styled, piece, &style);
        if (run->end >= end)
            break;
    }
    layout->run = run;
    spend(layout->heap->guard, end - start + COST_RUN * (size_t)(run - first));
}

void paragraph_add(struct paragraph *paragraph, struct page *page, uint32_t start, uint32_t end,
                   const struct text_format *format)
{
    struct bare_images bare = {0};
    if (paragraph->layout->options.image_box && page)
        bare = bare_images_in(paragraph->image_boxes, start, end);
    for (;; bare.next++) {
        uint32_t stop = bare.next == bare.end ? end : bare.next->anchor;
        if (start < stop)
            add_stretch(paragraph, page, start, stop, format);
        if (bare.next == bare.end)
            return;
        add_bare_image(paragraph, page, bare.next);
        start = stop;
    }
}

NEVER_INLINE void paragraph_lay_out(struct paragraph *paragraph, struct page *page, uint32_t start,
                                    uint32_t end, const struct text_format *format)
{
    struct heap *heap = paragraph->layout->heap;
    if (!page_is_full(page))
        paragraph_add(paragraph, page, start, end, format);
    *styled_reserve(heap, &paragraph->styled, 0) = '\0';
    styled_seal(heap, &paragraph->styled);
    struct wrapping how = format->wrapping;
    how.sets_buttons_apart &= (paragraph->flags & HTMLRUNS_BUTTON) != 0;
    how.is_code = format->role == HTMLRUNS_ROLE_CODE_BLOCK;
    how.is_heading = format->level;
    how.flags = (uint16_t)paragraph->flags;
    wrap_text(page, &paragraph->styled, how);
    clear_paragraph(paragraph);
}

void lay_out_images_before(struct paragraph *paragraph, struct page *page, uint32_t offset)
{
    struct bare_images bare = take_bare_images_before(paragraph->image_boxes, offset);
    if (bare.next == bare.end)
        return;
    for (; bare.next < bare.end; bare.next++)
        add_bare_image(paragraph, page, bare.next);
    paragraph_lay_out(paragraph, page, offset, offset, &(struct text_format){0});
}

/* Returns false, and adds nothing, where the label is empty. */
static bool add_separator(struct paragraph *paragraph, slice separator)
{
    bool has_label = paragraph->styled.bytes.count;
    styled_repeat(paragraph->layout->heap, &paragraph->styled, separator, has_label,
                  &(htmlruns_style){.flags = HTMLRUNS_GENERATED});
    return has_label;
}

void paragraph_add_space(struct paragraph *paragraph)
{
    if (!paragraph->ends_in_box)
        add_separator(paragraph, SLICE(" "));
}

void paragraph_add_label(struct paragraph *paragraph, uint32_t start, uint32_t end,
                         const struct text_format *format)
{
    add_separator(paragraph, SLICE(" / "));
    paragraph_add(paragraph, NULL, start, end, format);
}

bool paragraph_end_label(struct paragraph *paragraph)
{
    byte_array *label = &paragraph->styled.bytes;
    for (size_t i = 0; i < label->count; i++)
        if (is_space(label->items[i]))
            label->items[i] = ' ';
    return add_separator(paragraph, SLICE(": "));
}
