"""Ways to damage a file. Most leave a document well formed, so that they get past the parser."""

import json
import zlib
from collections import defaultdict
from copy import deepcopy

from logitlab.files.png import SCENE_CHUNKS, SIGNATURE, _chunks
from logitlab.model.training.comparison import COMPARABLE
from logitlab.plots.catalogue import VIEWS

from .originals import FIXTURES

INTEGERS = [-1, 0, 1, 2, 3, 9, 10, 99, 10**6 + 9, 2**31, 10**11, 2**53, 10**30]
FLOATS = [0.0, -1.0, 0.5, 0.9, 5e-324, 1e-300, 1e-12, 1e12, 1e99, -1e99, 1e149, 1e199, 1e308]
WORDS = ["", " ", "a\nb", "<b>&", "{0}%s", "\0", "‮类😀", "W" * 199, "W " * 2_000, "$", "$$x$$"]
WORDS += [
    r"$\frac{$",
    r"$\hspace{1e9em}x$",
    r"$\rule{9999em}{9999em}$",
    f"${'x^{' * 60}{'}' * 60}$",
]
WORDS += ["canvas", "pen", "arrow", "text", "probe", "table", "drawn", "iris", "newton", "squared"]
WORDS += ["l1", "none", "ovr", "lambda", "easy-ensemble", "smote", *COMPARABLE[:4]]
OTHERS = [None, True, [], {}, [0, 0], [0, 99], [99, 1], [[0, 0]], [[99, 1.0]], [0, 1e-300, 0, 1]]
PICTURE = [
    c for c in _chunks((FIXTURES / "version-1.png").read_bytes()) if c[0] not in SCENE_CHUNKS
]


def altered(document, chance):
    """JSON with other values in a place or two, shown on any board with any of its switches on."""
    document = deepcopy(document)
    view = document["scenes"][0]["view"]
    if document["version"] > 1:
        view["board"] = ["canvas", *chance.sample(list(VIEWS), 2)]
    view |= {name: chance.random() < 0.3 for name in view if isinstance(view[name], bool)}
    for _ in range(chance.choice([1, 1, 2])):
        # By field first, or nearly every change would be to a number in a long array.
        places = chance.choice(list(_places_by_field(document).values()))
        holder, key = chance.choice(places)
        if chance.random() < 0.1:
            del holder[key]
        else:
            old, holder[key] = holder[key], _other_than(holder[key], chance)
            if key == "step":  # the sides of a comparison are only accepted level
                for other, _ in places:
                    other[key] = holder[key] if other[key] == old else other[key]
    return json.dumps(document).encode()


def _places_by_field(tree, field=(), found=None):
    found = defaultdict(list) if found is None else found
    if isinstance(tree, dict | list):
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            inner = (*field[-2:], key if isinstance(key, str) else "[]")
            found[inner].append((tree, key))
            _places_by_field(branch, inner, found)
    return found


def _other_than(value, chance):
    if isinstance(value, bool):
        return not value
    if value and isinstance(value, list) and chance.random() < 0.8:
        return chance.choice([value[:1], value[1:], value[::-1], value * 2, value[:1] * len(value)])
    return deepcopy(
        chance.choice({int: INTEGERS, float: FLOATS, str: WORDS}.get(type(value), OTHERS))
    )


def in_picture(text, chance):
    """A PNG of either format that carries this document."""
    checked = chance.choice(SCENE_CHUNKS) + zlib.compress(text)
    chunk = (len(checked) - 4).to_bytes(4) + checked + zlib.crc32(checked).to_bytes(4)
    *start, end = (whole for _, whole in PICTURE)
    return b"".join([SIGNATURE, *start, chunk, end])


def garbled(content, chance):
    """With a few bytes changed, dropped or repeated, or cut short."""
    content = bytearray(content)
    for _ in range(chance.randint(1, 3)):
        # Sizes and types are stated near the start.
        at = chance.randrange(min(len(content), chance.choice([300, len(content)])) or 1)
        byte = bytes([chance.choice(b"\0\1\x7f\x80\xff{'9e-:,\n")])
        content[at : at + 1] = chance.choice([byte, byte, byte, b"", content[at : at + 9]])
    return bytes(content[: chance.randrange(len(content))] if chance.random() < 0.1 else content)
