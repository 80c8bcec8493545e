"""Runs html5lib's tokenizer and tree-construction tests. Parse errors are not compared.

Usage: conformance.py LIBHTMLRUNS.so HTML2ANSI HTML5LIB_TESTS
"""
import ctypes as c
import json
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "acceptance"))
import trees  # noqa: E402
from program import Program  # noqa: E402

STATES = ["Data", "RCDATA", "RAWTEXT", "Script data", "PLAINTEXT", "CDATA section"]


class String(c.Structure):
    _fields_ = [("data", c.c_void_p), ("length", c.c_size_t)]

    def read(self):
        return c.string_at(self.data, self.length).decode() if self.data else None


class Doctype(c.Structure):
    _fields_ = [("parts", String * 3), ("force_quirks", c.c_bool)]


class Token(c.Structure):
    _fields_ = [("kind", c.c_int), ("range", c.c_size_t * 2), ("data", String),
                ("attributes", c.POINTER(String * 2)), ("attribute_count", c.c_size_t),
                ("self_closing", c.c_bool), ("doctype", c.POINTER(Doctype))]

    def as_in_tests(self):
        kind = ["Character", "StartTag", "EndTag", "Comment", "DOCTYPE"][self.kind]
        if kind == "DOCTYPE":
            doctype = self.doctype.contents
            return [kind, *(part.read() for part in doctype.parts), not doctype.force_quirks]
        if kind != "StartTag":
            return [kind, self.data.read()]
        pairs = {name.read(): value.read() for name, value in self.attributes[:self.attribute_count]}
        return [kind, self.data.read(), pairs] + [True] * self.self_closing


class BareTokenizer(c.Structure):
    _fields_ = [("state", c.c_int), ("last_start_tag", c.c_char_p)]


def tokenize(library, converter, html, state, last_start_tag):
    bare = BareTokenizer(STATES.index(state.removesuffix(" state")), last_start_tag.encode() or None)
    tokens, count = c.POINTER(Token)(), c.c_size_t()
    status = library.htmlruns_tokenize(converter, html, c.c_size_t(len(html)), c.byref(bare),
                                       c.byref(tokens), c.byref(count))
    assert status == 0
    joined = []
    for token in (tokens[i].as_in_tests() for i in range(count.value)):
        if joined and token[0] == joined[-1][0] == "Character":
            joined[-1][1] += token[1]
        else:
            joined.append(token)
    return joined


def check_tokenizer(library, folder):
    library.htmlruns_converter_new.restype = c.c_void_p
    converter = c.c_void_p(library.htmlruns_converter_new(None))
    passed = total = 0
    for file in sorted(folder.glob("*.test")):
        for test in json.loads(file.read_text()).get("tests", []):
            if test.get("doubleEscaped"):
                test = json.loads(json.dumps(test).replace("\\\\u", "\\u"))
            if re.search("[\ud800-\udfff]", test["input"]):
                continue  # UTF-8 has no lone surrogates
            results = [tokenize(library, converter, test["input"].encode(), state,
                                test.get("lastStartTag", ""))
                       for state in test.get("initialStates", ["Data state"])]
            is_right = all(result == test["output"] for result in results)
            if not is_right:
                print(f"{file.name}: {test['input']!r}: {results}, not {test['output']}")
            passed, total = passed + is_right, total + 1
    print(f"{passed} of {total} tokenizer tests pass")
    return passed == total > 0


if __name__ == "__main__":
    library_path, command, tests = sys.argv[1:]
    tokens_hold = check_tokenizer(c.CDLL(library_path), Path(tests) / "tokenizer")
    trees_hold = trees.check(Program(command), Path(tests) / "tree-construction", "")
    sys.exit(not (tokens_hold and trees_hold))
