/* Gives runs their roles, and adds to the text what styles alone cannot say: link notes, a
 * button's brackets, raised digits, and ~~ where there are no styles. */
#include "layout/layout.h"

enum { SCRIPTS = HTMLRUNS_SUP | HTMLRUNS_SUB, NEARBY_RUNS = 8 };

ALWAYS_INLINE const htmlruns_run *run_at(struct layout *layout, uint32_t offset)
{
    const htmlruns_run *run = layout->run, *runs = layout->in->runs;
    for (int tries = NEARBY_RUNS; tries; tries--) {
        if (run->start <= offset && offset < run->end)
            return layout->run = run;
        run += offset < run->start ? -1 : 1;
    }
    run = runs;
    for (size_t count = layout->in->run_count; count > 1; count -= count / 2)
        run += run[count / 2].start <= offset ? count / 2 : 0;
    return layout->run = run;
}

static ALWAYS_INLINE void give_role(htmlruns_style *style, const htmlruns_style *from,
                                    const struct container *container)
{
    uint32_t role = container->role;
    if (from->link)
        role = from->flags & HTMLRUNS_BUTTON ? HTMLRUNS_ROLE_BUTTON : HTMLRUNS_ROLE_LINK;
    else if (from->image)
        role = HTMLRUNS_ROLE_IMAGE;
    else if (from->flags & HTMLRUNS_MARK)
        role = HTMLRUNS_ROLE_MARK;
    else if (from->flags & HTMLRUNS_CODE && !role &&
             !(container->block->flags & HTMLRUNS_KEEPS_SPACE))
        role = HTMLRUNS_ROLE_CODE;
    copy_style(style, from);
    set_style_kind(style, from->flags, role, container->level, from->labels);
}

struct decorator {
    struct layout *layout;
    uint32_t end;          /* of the stretch */
    unsigned marked, open; /* flags that are shown by marks, and those whose opening mark is out */
    enum script_form script;
};

static void add_mark(struct layout *layout, slice mark, const htmlruns_style *style)
{
    htmlruns_style generated = *style;
    generated.flags |= HTMLRUNS_GENERATED;
    styled_repeat(layout->heap, &layout->paragraph.styled, mark, 1, &generated);
}

static ALWAYS_INLINE void note_origin(struct layout *layout, uint32_t source)
{
    struct paragraph *paragraph = &layout->paragraph;
    *ARRAY_PUSH(layout->heap, paragraph->origins) =
        (struct origin){(uint32_t)paragraph->styled.bytes.count, source};
}

static slice run_text(const struct layout *layout, const htmlruns_run *run)
{
    return input_between(layout, run->start, run->end);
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

/* Whether a link has text to show in the runs that follow, or with a `step` of -1 come before. */
static bool link_goes_on(const struct layout *layout, const htmlruns_run *run, int step)
{
    const htmlruns_run *last = layout->in->runs + (step > 0 ? layout->in->run_count - 1 : 0);
    for (uint32_t link = run->style.link; run != last;) {
        run += step;
        spend(layout->heap->guard, COST_RUN);
        if (!is_blank(layout, run_text(layout, run)))
            return run->style.link == link;
        if (run->style.link && run->style.link != link)
            break;
    }
    return false;
}

/* A note follows the last text that shows, since what is blank may be left out with its cell. A
 * link that is blank throughout has it at its end. */
static bool takes_link_note(const struct decorator *decorator, const htmlruns_run *run, slice text,
                            const htmlruns_run *next)
{
    const struct layout *layout = decorator->layout;
    if (!run->style.link || (run->end > decorator->end &&
                             !is_blank(layout, input_between(layout, decorator->end, run->end))))
        return false;
    if (!is_blank(layout, text))
        return !link_goes_on(layout, run, 1);
    return (!next || next->style.link != run->style.link) &&
           is_blank(layout, run_text(layout, run)) && !link_goes_on(layout, run, -1) &&
           !link_goes_on(layout, run, 1);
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
    const byte_array *before = &layout->paragraph.styled.bytes;
    decorator->script =
        choose_script_form(whole, is_super, (char)(before->count ? ARRAY_LAST(*before) : ' '),
                           layout->may_have_footnotes);
    if (decorator->script >= SCRIPT_MARKED)
        add_mark(layout,
                 (slice){is_super ? "^(" : "_(", decorator->script == SCRIPT_BRACKETED ? 2 : 1},
                 style);
    decorator->open |= style->flags & SCRIPTS;
}

static void add_visible_text(struct decorator *decorator, const htmlruns_run *run, slice text,
                             const htmlruns_style *style)
{
    struct layout *layout = decorator->layout;
    struct styled_text *styled = &layout->paragraph.styled;
    unsigned opening = style->flags & decorator->marked & ~decorator->open;
    if (opening && is_blank(layout, text))
        opening = 0;
    layout->paragraph.has_button |= (opening & HTMLRUNS_BUTTON) != 0;
    if (opening & HTMLRUNS_BUTTON)
        add_mark(layout, SLICE("[ "), style);
    if (opening & HTMLRUNS_STRIKE)
        add_mark(layout, SLICE("~~"), style);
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
        add_mark(decorator->layout, SLICE(")"), style);
    if (closing & HTMLRUNS_STRIKE)
        add_mark(decorator->layout, SLICE("~~"), style);
    if (closing & HTMLRUNS_BUTTON)
        add_mark(decorator->layout, SLICE(" ]"), style);
    decorator->open &= ~closing;
}

/* Marks and notes go inside the white space at a run's ends. */
static void add_decorated(struct decorator *decorator, const htmlruns_run *run, slice piece,
                          const htmlruns_style *style)
{
    struct layout *layout = decorator->layout;
    struct styled_text *styled = &layout->paragraph.styled;
    slice text = slice_trim(piece);
    bool continues_link = styled->bytes.count && last_style(styled)->link == style->link;
    bool continues = continues_link && !(style->flags & HTMLRUNS_BUTTON & ~decorator->open);
    styled_append(layout->heap, styled, slice_between(piece.data, text.data),
                  continues ? style : &unstyled);
    if (!text.length)
        return;
    add_visible_text(decorator, run, text, style);

    uint32_t end = (uint32_t)(slice_end(text) - layout->in->utf8);
    const htmlruns_run *next = next_visible_run(decorator, run);
    bool ends_link = takes_link_note(decorator, run, text, next);
    if (decorator->open) {
        unsigned staying = next ? next->style.flags : 0;
        staying &= ~((ends_link ? HTMLRUNS_BUTTON : 0U) | (next != run + 1 ? SCRIPTS : 0U));
        close_marks(decorator, decorator->open & ~staying, style);
    }
    if (ends_link)
        add_link_note(layout, run, end);
    note_origin(layout, end);
    bool is_closed = ends_link || (style->flags & HTMLRUNS_BUTTON & ~decorator->open);
    styled_append(layout->heap, styled, slice_between(slice_end(text), slice_end(piece)),
                  is_closed ? &unstyled : style);
}

static ALWAYS_INLINE unsigned marked_flags(const struct layout *layout)
{
    return SCRIPTS | HTMLRUNS_BUTTON | (layout->options.text_marks ? HTMLRUNS_STRIKE : 0);
}

ALWAYS_INLINE bool borrow_paragraph(struct layout *layout, uint32_t start, uint32_t end,
                                    const struct container *container)
{
    struct styled_text *styled = &layout->paragraph.styled;
    const htmlruns_run *run = run_at(layout, start);
    if (UNLIKELY(styled->bytes.count))
        return false;
    for (;; run++) {
        if (run->style.link | (run->style.flags & marked_flags(layout))) {
            styled->runs.count = 0;
            return false;
        }
        htmlruns_run *own = ARRAY_PUSH(layout->heap, styled->runs);
        own->start = MAX(start, run->start) - start;
        own->end = MIN(end, run->end) - start;
        give_role(&own->style, &run->style, container);
        if (run->end >= end)
            break;
    }
    layout->run = run;
    spend(layout->heap->guard, end - start + COST_RUN * styled->runs.count);
    note_origin(layout, start);
    return true;
}

NEVER_INLINE void add_to_paragraph(struct layout *layout, uint32_t start, uint32_t end,
                                   const struct container *container)
{
    struct decorator decorator = {layout, end, marked_flags(layout), 0, SCRIPT_AS_WRITTEN};
    const htmlruns_run *first = run_at(layout, start), *run = first;
    note_origin(layout, start);
    for (;; run++) {
        slice piece = input_between(layout, MAX(start, run->start), MIN(end, run->end));
        htmlruns_style style;
        give_role(&style, &run->style, container);
        if (style.link || style.flags & decorator.marked)
            add_decorated(&decorator, run, piece, &style);
        else
            styled_append(layout->heap, &layout->paragraph.styled, piece, &style);
        if (run->end >= end)
            break;
    }
    layout->run = run;
    spend(layout->heap->guard, end - start + COST_RUN * (size_t)(run - first));
}
