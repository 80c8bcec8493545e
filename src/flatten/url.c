/* Reference resolution as in RFC 3986, section 5.2, after the URL Standard's repairs. Hosts and
 * percent-encoding stay as they were written. */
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
        if (slice_in(segment, ".. .%2e %2e. %2e%2e")) {
            for (out -= out > root + 1; out[-1] != '/';)
                out--;
        } else if (!slice_in(segment, ". %2e")) {
            out = copy_padded(out, (slice){segment.data, segment.length + has_slash});
        }
    }
    return out;
}

static slice join_urls(struct arena *scratch, slice base_url, slice reference)
{
    spend(scratch->heap->guard, 2 * COST_OUTPUT_BYTE * base_url.length);
    struct url_parts own = split_url(reference),
                     base = own.scheme.length ? own : split_url(base_url);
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
static slice clean_url(struct arena *scratch, slice url)
{
    url = utf8_clean(scratch, url);
    char *out = arena_reserve(scratch, 3 * url.length);
    for (const char *p = url.data; p < slice_end(url);) {
        uint32_t c = utf8_next(&p);
        if (c == SOFT_HYPHEN || c == ZERO_WIDTH_SPACE)
            out = copy_padded(out, c == SOFT_HYPHEN ? SLICE("%C2%AD") : SLICE("%E2%80%8B"));
        else if (c >= ' ')
            out = utf8_put(out, c);
    }
    return arena_commit(scratch, out);
}

static bool has_script_scheme(slice url)
{
    return SLICE_STARTS(url, "javascript:") || SLICE_STARTS(url, "vbscript:") ||
           SLICE_STARTS(url, "data:");
}

/* The URL Standard's special schemes, but for file:, whose host may be empty. */
static bool has_special_scheme(slice url)
{
    return SLICE_STARTS(url, "https:") || SLICE_STARTS(url, "http:") || SLICE_STARTS(url, "ftp:") ||
           SLICE_STARTS(url, "ws:") || SLICE_STARTS(url, "wss:");
}

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* Whether it has nothing to clean, trim or repair: no space, no backslash, nothing beyond printable
 * ASCII, and no segment that may be a dot, as "%2e" is too. */
static bool is_plain_url(slice url)
{
    for (size_t i = 0; i < url.length; i += VEC_SIZE) {
        vec own = vec_load(url.data + i), next = vec_load(url.data + i + 1);
        vec escape = vec_and(vec_is(next, '%'), vec_is(vec_load(url.data + i + 2), '2'));
        vec odd = vec_or(vec_or(test_not_printable_ascii(own), vec_either(own, ' ', '\\')),
                         vec_and(vec_is(own, '/'), vec_or(vec_is(next, '.'), escape)));
        if (vec_mask(odd) & low_bits(url.length - i))
            return false;
    }
    return true;
}

/* Under a special scheme a backslash is a slash, any number of them leads to a host, and a scheme
 * that is the base's own may be left out. */
static slice repair_slashes(struct arena *scratch, slice base, slice reference)
{
    slice scheme = {reference.data, scheme_length(reference)},
          rest = slice_from(reference, scheme.length);
    size_t slashes = 0;
    while (slashes < rest.length && is_slash(rest.data[slashes]))
        slashes++;
    if (slashes < 2 && slice_starts(base, scheme))
        scheme.length = 0;
    char *out = copy_padded(arena_reserve(scratch, reference.length + 2), scheme);
    if (scheme.length || slashes >= 2) {
        out = copy_padded(out, SLICE("//"));
        rest = slice_from(rest, slashes);
    }
    for (; rest.length && !is_one_of(rest.data[0], "?#"); rest = slice_from(rest, 1))
        *out++ = (char)(is_slash(rest.data[0]) ? '/' : rest.data[0]);
    /* What is left of "https:a:b" is a path, and no other scheme. */
    slice repaired = arena_commit(scratch, copy_padded(out, rest));
    if (scheme.length || !scheme_length(repaired))
        return repaired;
    out = copy_padded(arena_reserve(scratch, repaired.length + 2), SLICE("./"));
    return arena_commit(scratch, copy_padded(out, repaired));
}

static slice resolve_absolute(struct arena *scratch, slice base, slice url)
{
    slice repaired = repair_slashes(scratch, base, url);
    /* One that is sound stays as it was written, with no slash added after its host. */
    if (slice_equal(repaired, url) && !slice_find(url, SLICE("/.")) &&
        !slice_find(url, SLICE("/%2e")))
        return url;
    return join_urls(scratch, scheme_length(repaired) ? padded_empty() : base, repaired);
}

static NEVER_INLINE slice resolve_any_url(struct arena *scratch, slice base, slice reference)
{
    if (has_script_scheme(reference))
        return padded_empty();
    if (contains(reference, test_not_printable_ascii))
        reference = clean_url(scratch, reference);
    reference = slice_trim(reference);
    if (has_special_scheme(reference))
        return resolve_absolute(scratch, base, reference);
    if (base.length && !SLICE_STARTS(reference, "#") && !scheme_length(reference))
        reference = join_urls(scratch, base,
                              has_special_scheme(base) ? repair_slashes(scratch, base, reference)
                                                       : reference);
    return has_script_scheme(reference) ? padded_empty() : reference;
}

slice resolve_url(struct arena *scratch, slice base, slice reference)
{
    size_t host = SLICE_STARTS(reference, "https://")  ? 8
                  : SLICE_STARTS(reference, "http://") ? 7
                                                       : 0;
    bool is_resolved =
        host ? reference.data[host] != '/' : !base.length && is_one_of(reference.data[0], "/#");
    return SHORTCUTS && is_resolved && is_plain_url(reference)
               ? reference
               : resolve_any_url(scratch, base, reference);
}
