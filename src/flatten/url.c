/* Reference resolution as in RFC 3986, section 5.2. */
#include "flatten/url.h"

#include "base/utf8.h"

/* Each keeps its delimiter: "https:", "//host", "/path", "?query", "#fragment". */
struct url_parts {
    slice scheme, authority, path, query, fragment;
};

static slice take_until(slice *rest, size_t skipped, const char *stops)
{
    size_t length = skipped;
    while (length < rest->length && !is_one_of(rest->data[length], stops))
        length++;
    slice taken = {rest->data, length};
    *rest = slice_from(*rest, length);
    return taken;
}

size_t scheme_length(slice url)
{
    size_t length = 0;
    while (length < url.length &&
           (is_alnum(url.data[length]) || is_one_of(url.data[length], "+-.")))
        length++;
    return length < url.length && url.data[length] == ':' && is_alpha(url.data[0]) ? length + 1 : 0;
}

static struct url_parts split_url(slice rest)
{
    struct url_parts parts = {.scheme = {rest.data, scheme_length(rest)}};
    rest = slice_from(rest, parts.scheme.length);
    parts.authority =
        SLICE_STARTS(rest, "//") ? take_until(&rest, 2, "/?#") : (slice){rest.data, 0};
    parts.path = take_until(&rest, 0, "?#");
    parts.query = take_until(&rest, 0, "#");
    parts.fragment = rest;
    return parts;
}

slice url_host(slice url)
{
    slice host = split_url(url).authority;
    for (size_t i = host.length; i--;)
        if (host.data[i] == '@' || host.data[i] == '/')
            return slice_from(host, i + (SLICE_STARTS(slice_from(host, i + 1), "www.") ? 5 : 1));
    return host;
}

/* Adds segments to the path that begins at `root` and so far ends in "/". */
static char *append_segments(char *out, const char *root, slice path)
{
    while (path.length) {
        slice segment = take_until(&path, 0, "/");
        bool has_slash = path.length;
        path = slice_from(path, has_slash);
        if (SLICE_IS(segment, "..")) {
            for (out -= out > root + 1; out[-1] != '/';)
                out--;
        } else if (!SLICE_IS(segment, ".")) {
            out = copy_padded(out, (slice){segment.data, segment.length + has_slash});
        }
    }
    return out;
}

static NEVER_INLINE slice join_urls(struct arena *scratch, slice base_url, slice reference)
{
    spend(scratch->heap->guard, 2 * COST_OUTPUT_BYTE * base_url.length);
    struct url_parts base = split_url(base_url), own = split_url(reference);
    if (!base.scheme.length || (!base.authority.length && !SLICE_STARTS(base.path, "/")))
        return reference;
    char *out =
        copy_padded(arena_reserve(scratch, base_url.length + reference.length + 1), base.scheme);
    out = copy_padded(out, own.authority.length ? own.authority : base.authority);
    if (!own.authority.length && !own.path.length) {
        out = copy_padded(out, base.path);
        own.query = own.query.length ? own.query : base.query;
    } else {
        const char *root = out;
        *out++ = '/';
        bool is_rooted = own.authority.length || own.path.data[0] == '/';
        while (base.path.length && base.path.data[base.path.length - 1] != '/')
            base.path.length--;
        if (!is_rooted && base.path.length)
            out = append_segments(out, root, slice_from(base.path, 1));
        out = append_segments(out, root, slice_from(own.path, is_rooted && own.path.length));
    }
    return arena_commit(scratch, copy_padded(copy_padded(out, own.query), own.fragment));
}

/* As browsers do, this drops tabs and newlines anywhere, so that they cannot disguise a scheme.
 * Layout removes soft hyphens and zero-width spaces, so here they are percent-encoded. */
static NEVER_INLINE slice clean_url(struct arena *scratch, slice url)
{
    url = utf8_clean(scratch, url);
    char *out = arena_reserve(scratch, 3 * url.length);
    for (const char *p = url.data; p < slice_end(url);) {
        uint32_t c = utf8_next(&p);
        if (c == SOFT_HYPHEN || c == ZERO_WIDTH_SPACE)
            out = stpcpy(out, c == SOFT_HYPHEN ? "%C2%AD" : "%E2%80%8B");
        else if (c >= ' ')
            out = utf8_put(out, c);
    }
    return arena_commit(scratch, out);
}

static ALWAYS_INLINE bool has_script_scheme(slice url)
{
    return SLICE_STARTS(url, "javascript:") || SLICE_STARTS(url, "vbscript:") ||
           SLICE_STARTS(url, "data:");
}

slice resolve_url(struct arena *scratch, slice base, slice reference)
{
    if (has_script_scheme(reference))
        return padded_empty();
    if (UNLIKELY(contains(reference, test_not_printable_ascii)))
        reference = clean_url(scratch, reference);
    reference = slice_trim(reference);
    if (base.length && !SLICE_STARTS(reference, "#") && !scheme_length(reference))
        reference = join_urls(scratch, base, reference);
    return has_script_scheme(reference) ? padded_empty() : reference;
}
