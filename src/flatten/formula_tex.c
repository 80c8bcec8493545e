/* Reads TeX once, with a short stack of the groups and arguments that are open. */
#include "flatten/formula_tex.h"

#include "base/utf8.h"
#include "flatten/formula_symbols.h"

enum { DEEPEST_TEX_GROUP = 32, COST_TEX_COMMAND = 16 };

enum tex_role {
    TEX_GROUP,
    TEX_SCRIPT,
    TEX_NUMERATOR,
    TEX_DENOMINATOR,
    TEX_UPPER, /* of a binomial coefficient */
    TEX_DEGREE,
    TEX_ENCLOSED, /* its ")" is due */
    TEX_ACCENTED,
    TEX_WORDS,
    TEX_UNKNOWN, /* it keeps its braces */
    TEX_UNSEEN
};

struct tex_group {
    enum tex_role role;
    char closer;    /* 0 where it is one symbol */
    size_t start;   /* in the output */
    size_t symbols; /* scripts do not count */
    bool has_script;
    htmlruns_string accent;
};

struct tex_reader {
    struct heap *heap;
    byte_array *out;
    slice rest;
    struct tex_group groups[DEEPEST_TEX_GROUP], *group;
    size_t too_deep;    /* braces beyond the stack, which are written as parentheses */
    bool expects_value; /* so a sign here is no infix operator */
    bool needs_room;    /* what came last would swallow a letter or digit */
};

static void tex_write(struct tex_reader *tex, htmlruns_string text)
{
    bytes_append_string(tex->heap, tex->out, text);
}

static void tex_part(struct tex_reader *tex)
{
    if (tex->needs_room)
        tex_write(tex, STRING(" "));
    tex->needs_room = false;
}

static bool tex_take(struct tex_reader *tex, char c)
{
    tex->rest = skip_space(tex->rest);
    return slice_take(&tex->rest, (slice){&c, 1});
}

static void tex_open(struct tex_reader *tex, enum tex_role role, char closer)
{
    if (tex->group == &tex->groups[DEEPEST_TEX_GROUP - 1]) {
        tex->too_deep += closer == '}';
        tex_write(tex, closer == '}' ? STRING("(") : STRING(""));
        return;
    }
    *++tex->group = (struct tex_group){.role = role, .closer = closer, .start = tex->out->count};
    tex->expects_value |= role != TEX_GROUP;
}

static void tex_open_argument(struct tex_reader *tex, enum tex_role role)
{
    tex_open(tex, role, tex_take(tex, '{') ? '}' : 0);
}

static void tex_parenthesize(struct tex_reader *tex, size_t start)
{
    size_t length = tex->out->count - start;
    spend(tex->heap->guard, length / VEC_SIZE);
    tex_write(tex, STRING("))"));
    memmove(tex->out->items + start + 1, tex->out->items + start, length);
    tex->out->items[start] = '(';
}

/* Returns whether that completes a symbol of the group around it. */
static bool tex_close(struct tex_reader *tex)
{
    struct tex_group closed = *tex->group--;
    enum tex_role role = closed.role;
    bool is_in_fraction = role == TEX_NUMERATOR || role == TEX_DENOMINATOR;
    if (((role == TEX_SCRIPT || is_in_fraction || role == TEX_ACCENTED) && closed.symbols > 1) ||
        (role == TEX_SCRIPT && closed.has_script))
        tex_parenthesize(tex, closed.start);
    tex->needs_room = role == TEX_SCRIPT || role == TEX_DENOMINATOR ||
                      (tex->needs_room && (role == TEX_GROUP || role == TEX_UNSEEN));
    tex->expects_value &= role == TEX_GROUP || role == TEX_UNSEEN;
    switch (role) {
    case TEX_NUMERATOR:
    case TEX_UPPER:
    case TEX_DEGREE:
        tex_write(tex, role == TEX_NUMERATOR ? STRING("/")
                       : role == TEX_UPPER   ? STRING(", ")
                                             : STRING("]("));
        tex_open_argument(tex, role == TEX_NUMERATOR ? TEX_DENOMINATOR : TEX_ENCLOSED);
        return false;
    case TEX_SCRIPT: tex->group->has_script = true; return false;
    case TEX_UNSEEN: tex->out->count = closed.start; return false;
    case TEX_ENCLOSED: tex_write(tex, STRING(")")); break;
    case TEX_UNKNOWN: tex_write(tex, STRING("}")); break;
    case TEX_ACCENTED: tex_write(tex, closed.accent); break;
    default: break;
    }
    tex->group->symbols += role == TEX_GROUP ? closed.symbols : role == TEX_DENOMINATOR ? 2 : 1;
    tex->group->has_script |= closed.has_script;
    return true;
}

/* An argument without braces ends with its first symbol. */
static void tex_end_symbol(struct tex_reader *tex)
{
    while (tex->group > tex->groups && !tex->group->closer && tex_close(tex))
        continue;
}

static void tex_add_symbol(struct tex_reader *tex, slice symbol)
{
    bool is_operator = is_infix_operator(symbol),
         is_spaced = is_operator && !tex->expects_value && tex->group->role != TEX_WORDS;
    tex->needs_room =
        is_spaced || (tex->needs_room && !slice_in(symbol, "( ) [ ] } ⟩ | ‖ , . ; : / ' !"));
    tex_part(tex);
    tex_write(tex, as_string(symbol));
    tex_write(tex, is_spaced || SLICE_IS(symbol, ",") ? STRING(" ") : STRING(""));
    tex->expects_value = is_operator || is_one_of(symbol.data[0], "([{,");
    tex->group->symbols++;
    tex_end_symbol(tex);
}

static slice tex_take_command(struct tex_reader *tex)
{
    const char *p = tex->rest.data, *end = slice_end(tex->rest);
    while (p < end && is_alpha(*p))
        p++;
    if (p == tex->rest.data && p < end)
        utf8_next(&p);
    slice name = slice_between(tex->rest.data, p);
    tex->rest = slice_between(p, end);
    return name;
}

/* The brackets of a matrix, and the columns of an array, which are not shown. */
static void tex_environment(struct tex_reader *tex, bool begins)
{
    slice name = tex_take(tex, '{') ? tex_take_command(tex) : padded_empty();
    tex_take(tex, '*');
    tex_take(tex, '}');
    if (slice_in(name, "bmatrix pmatrix vmatrix") || (begins && SLICE_IS(name, "cases")))
        tex_add_symbol(tex, name.data[0] == 'v'   ? SLICE("|")
                            : name.data[0] == 'c' ? SLICE("{")
                            : begins              ? SLICE("[")
                                                  : SLICE("]"));
    if (begins && SLICE_IS(name, "array"))
        tex_open_argument(tex, TEX_UNSEEN);
}

/* Returns whether it is one that takes arguments. */
static bool tex_structure(struct tex_reader *tex, slice name)
{
    htmlruns_string accent = tex_accent(name);
    if (slice_in(name, "frac dfrac tfrac cfrac")) {
        tex->needs_room |= !tex->expects_value;
        tex_part(tex);
        tex_open_argument(tex, TEX_NUMERATOR);
    } else if (slice_in(name, "binom dbinom tbinom")) {
        tex->needs_room |= !tex->expects_value;
        tex_part(tex);
        tex_write(tex, STRING("C("));
        tex_open_argument(tex, TEX_UPPER);
    } else if (SLICE_IS(name, "sqrt")) {
        bool has_degree = tex_take(tex, '[');
        tex->needs_room |= has_degree && !tex->expects_value;
        tex_part(tex);
        tex_write(tex, has_degree ? STRING("root[") : STRING("√("));
        if (has_degree)
            tex_open(tex, TEX_DEGREE, ']');
        else
            tex_open_argument(tex, TEX_ENCLOSED);
    } else if (accent.data) {
        tex_part(tex);
        tex_open_argument(tex, TEX_ACCENTED);
        tex->group->accent = accent;
    } else if (slice_in(name, "text textrm textbf textit texttt mbox operatorname")) {
        tex_open_argument(tex, TEX_WORDS);
    } else if (slice_in(name, "color hspace label phantom tag")) {
        tex_open_argument(tex, TEX_UNSEEN);
    } else if (slice_in(name, "begin end")) {
        tex_environment(tex, name.data[0] == 'b');
    } else {
        return false;
    }
    return true;
}

static void tex_command(struct tex_reader *tex, struct arena *strings)
{
    slice name = tex_take_command(tex);
    spend(tex->heap->guard, COST_TEX_COMMAND);
    htmlruns_string symbol = tex_symbol(name);
    if (symbol.data) {
        tex_add_symbol(tex, arena_copy_string(strings, symbol));
    } else if (!name.length || is_space(name.data[0]) || slice_in(name, ", ; : quad qquad")) {
        tex_write(tex, STRING(" "));
    } else if (SLICE_IS(name, "\\")) {
        tex_write(tex, STRING("; "));
        tex->needs_room = false;
        tex->expects_value = true;
    } else if (slice_in(name, "left right big bigg bigl bigr biggl biggr")) {
        tex_take(tex, '.');
    } else if (slice_in(name, "! displaystyle textstyle scriptstyle limits nolimits nonumber rm bf "
                              "it cal bm boldsymbol mathbb mathbf mathcal mathfrak mathit mathrm "
                              "mathscr mathsf mathtt mathop hline")) {
        if (tex_take(tex, '{'))
            tex_open(tex, TEX_GROUP, '}');
    } else if (!is_alpha(name.data[0])) {
        tex_add_symbol(tex, name);
    } else if (!tex_structure(tex, name)) {
        bool is_function =
            slice_in(name, "arccos arcsin arctan arg cos cosh cot csc deg det dim exp gcd inf ker "
                           "lg lim ln log max min mod pr sec sin sinh sup tan tanh");
        tex->needs_room |= !tex->expects_value;
        tex_part(tex);
        tex_write(tex, as_string(slice_between(name.data - !is_function, slice_end(name))));
        tex->needs_room = is_function || !tex_take(tex, '{');
        tex->expects_value = false;
        if (!tex->needs_room) {
            tex_write(tex, STRING("{"));
            tex_open(tex, TEX_UNKNOWN, '}');
            return;
        }
        tex->group->symbols++;
        tex_end_symbol(tex);
    }
}

static void tex_close_brace(struct tex_reader *tex)
{
    while (tex->group > tex->groups && !tex->group->closer)
        tex_close(tex);
    if (tex->too_deep) {
        tex->too_deep--;
        tex_write(tex, STRING(")"));
    } else if (tex->group > tex->groups && tex_close(tex)) {
        tex_end_symbol(tex);
    }
}

static void tex_step(struct tex_reader *tex, struct arena *strings)
{
    const char *start = tex->rest.data, *p = start, *end = slice_end(tex->rest);
    uint32_t c = utf8_next(&p);
    bool is_whole = tex->group == tex->groups || tex->group->closer;
    while (is_whole && is_digit(*start) && p < end &&
           (is_digit(*p) || (*p == '.' && is_digit(p[1]))))
        p++;
    tex->rest = slice_between(c == '%' ? scan_for(p, end, '\n') : p, end);
    if (c == '\\') {
        tex_command(tex, strings);
    } else if (c == '{') {
        tex_open(tex, TEX_GROUP, '}');
    } else if (c == '}' || (c == ']' && tex->group->closer == ']')) {
        tex_close_brace(tex);
    } else if (c == '^' || c == '_') {
        tex_write(tex, (htmlruns_string){start, 1});
        tex->needs_room = false;
        tex_open_argument(tex, TEX_SCRIPT);
    } else if (c == '~' || c == '&' || (is_space(*start) && tex->group->role == TEX_WORDS)) {
        tex_write(tex, STRING(" "));
    } else if (!is_space(*start) && c != '%') {
        tex_add_symbol(tex, slice_between(start, p));
    }
}

slice tex_as_line(struct walk *walk, slice source)
{
    struct arena *strings = &walk->document->strings;
    struct tex_reader tex = {.heap = walk->document->heap,
                             .out = &walk->scratch,
                             .rest = utf8_clean(strings, source),
                             .expects_value = true};
    tex.group = tex.groups;
    tex.out->count = 0;
    while (tex.rest.length)
        tex_step(&tex, strings);
    while (tex.group > tex.groups)
        tex_close(&tex);
    return tidy_line(strings, bytes_slice(tex.out));
}
