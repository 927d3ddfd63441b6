"""Prints what operations with a fast path give, on random operands on both sides of its edge."""

import array
import binascii
import codecs
import hmac
import io
import json
import math
import pickle
import random
import re
import struct
import sys
import unicodedata
import zlib

LENGTHS = [0, 1, 2, 3, 5, 47, 49, 127, 128, 129, 199, 201, 300]
ALPHABETS = ["ab", "ab\\'\"\n\x7f", "aé", "aé€", "a€🐍", "a\ud800\udc00", "ae\u0301\u0327\ufb01한"]
rng = random.Random(9)


def text() -> str:
    """Mostly one character, so that there are long runs between the others."""
    alphabet = rng.choice(ALPHABETS)
    weights = [rng.choice([1, 500])] + [1] * (len(alphabet) - 1)
    return "".join(rng.choices(alphabet, weights, k=rng.choice(LENGTHS)))


def damaged(whole: bytes, strays: bytes) -> bytes:
    data = bytearray(whole)
    for _ in range(rng.randrange(3)):
        data.insert(rng.randint(0, len(data)), rng.choice(strays))
    return bytes(data)


def number() -> int:
    power = 1 << rng.choice([0, 3, 8, 53, 62, 63, 64, 1023, 1024])
    return rng.choice([1, -1]) * (power + offset())


def offset() -> int:
    return rng.randint(-3, 3) << rng.choice([0, 0, 10])


def wide_codecs() -> object:
    encoding = rng.choice(["utf-16", "utf-16-be", "utf-32", "utf-32-be"])
    data = text().encode(encoding, rng.choice(["surrogatepass", "strict"]))
    return data, damaged(data, b"\xd8\xdc\0").decode(encoding, rng.choice(["strict", "replace"]))


def charmap() -> object:
    data = damaged(b"a\x80" * rng.choice(LENGTHS), b"\x81\xff")
    return codecs.decode(data, "cp1252", rng.choice(["strict", "backslashreplace"]))


def escapes() -> object:
    given = text()
    encoded = [given.encode(name) for name in ("unicode_escape", "raw_unicode_escape")]
    return encoded, repr(given), json.dumps(given), pickle.dumps(given), pickle.dumps(given, 0)


def base64() -> object:
    data = b"".join(binascii.b2a_base64(rng.randbytes(rng.randrange(12))) for _ in range(2))
    data = data[: rng.choice([-1, data.index(b"\n")])]
    return binascii.a2b_base64(damaged(data, b"=\n!A"), strict_mode=rng.random() < 0.5)


def hexadecimal() -> object:
    data = rng.randbytes(rng.randrange(12))
    separated = data.hex(":", rng.randint(-5, 5))
    checksum = binascii.crc_hqx(data, rng.getrandbits(16))
    return separated, checksum, binascii.unhexlify(damaged(data.hex().encode(), b"Fg"))


def damaged_utf8() -> object:
    data = damaged(text().encode(errors="surrogatepass"), b"\x80\xc1\xc2\xe0\xf4\xf5")
    return data.decode(errors=rng.choice(["strict", "replace", "surrogateescape"]))


def substrings() -> object:
    part = (text() * 2)[rng.choice(LENGTHS) :][: 2 * rng.choice(LENGTHS)]
    return part, part.isascii(), part == "".join(list(part))


def dicts_with_gaps() -> object:
    table, firsts = dict.fromkeys(range(rng.randrange(9))), []
    for key in range(9, 60):
        if not table or rng.random() < 0.4:
            table[key] = None
        elif rng.random() < 0.3:
            table.popitem()
        else:
            del table[rng.choice([*table][:2])]
        firsts.append(next(iter(table), None))
    return firsts, list(table.copy().items())


def searches() -> object:
    given = text()
    part = given[rng.choice(LENGTHS) :][: rng.choice(LENGTHS)] + rng.choice(["", "b"])
    replaced = given.replace("a", rng.choice("b€🐍"), rng.choice([-1, *LENGTHS]))
    unit = rng.choice("abé€🐍")
    found = [(given.find(it), given.rfind(it), given.count(it)) for it in (part, unit, "aa", "ab")]
    return found, given.endswith(part), given.rsplit(unit, 2), replaced


def normal_forms() -> object:
    return [unicodedata.normalize(form, text()) for form in ("NFC", "NFD", "NFKC", "NFKD")]


def string_files() -> object:
    file = io.StringIO(text())
    file.seek(rng.choice(LENGTHS))
    return file.write(text()), file.tell(), file.getvalue(), file.seek(0), list(file)


def arrays() -> object:
    code = rng.choice("bBhHiIqQ")
    left = array.array(code, rng.randbytes(8 * rng.choice(LENGTHS)))
    right = left[: rng.choice(LENGTHS)] + array.array(code, rng.randbytes(8 * rng.randrange(2)))
    order = left < right, left == right, left > right
    right.byteswap()
    return order, right.tolist()


def words() -> object:
    data, signed = rng.randbytes(rng.randrange(10)), rng.random() < 0.5
    ints = int.from_bytes(data, signed=signed), int.from_bytes(data, "little", signed=signed)
    return ints, struct.unpack(rng.choice("<>") + "qQiIhHbB", rng.randbytes(30))


def digests() -> object:
    data = rng.randbytes(rng.choice(LENGTHS))
    place = rng.randint(0, len(data))
    return hmac.compare_digest(
        data, data[:place] + data[place : place + 1].upper() + data[place + 1 :]
    )


def modular_powers() -> object:
    return pow(number(), rng.choice([-256, -2, -1, 0, 1, 2, 255, 256, -(2**63)]), number())


def float_comparisons() -> object:
    near = number()
    value = rng.choice([float(near >> 1) * 2, 0.5, math.inf, -math.inf, math.nan])
    return value < near, value == near, value > near


def short_floats() -> object:
    value = rng.randrange(-(2 ** rng.randrange(48)), 999) / 2 ** rng.randrange(11)
    shown = [format(value, f".{rng.randrange(20)}{code}") for code in "efg%"]
    tie = rng.randrange(-30, 30) * 5 * 10 ** rng.randrange(15) + rng.choice([0.0, 0.25])
    return shown, [round(it, rng.choice([-400, *range(-17, 0), 23, 400])) for it in (value, tie)]


def counting() -> object:
    n, k = rng.choice([20, 21, 62, 67, 2**31, 2**63 - 1, 2**63]), rng.randrange(40)
    return math.comb(n, k), math.perm(n, k), math.factorial(k)


def lazy_loops() -> object:
    body, bounds = rng.choice(["(a|b)", "(a*)", "((a)|b)"]), rng.choice(["*?", "+?", "{2,3}?"])
    pattern = f"({body}{bounds}{rng.choice(['b', 'b+', '$', 'c'])}){rng.choice(['', '+'])}"
    found = re.search(pattern, "".join(rng.choices("abc", k=6)))
    return found and (found.regs, found.lastindex)


def docstrings() -> object:
    doc = "".join(rng.choices([" ", "  ", "\n", "\t", "a", "é", "\r"], k=rng.randrange(14)))
    return compile(f"{doc!r}", "", "exec").co_consts


for check in (
    *(wide_codecs, charmap, escapes, base64, searches, normal_forms, string_files, arrays, words),
    *(digests, modular_powers, float_comparisons, short_floats, counting, lazy_loops, docstrings),
    *(hexadecimal, damaged_utf8, substrings, dicts_with_gaps),
):
    outcomes = []
    for _ in range(600):
        try:
            outcomes.append(check())
        except ValueError as error:
            outcomes.append(str(error))
    print(check.__name__, zlib.crc32(ascii(outcomes).encode()))

sys.set_int_max_str_digits(0)
for count in 179_999, 180_000, 4932 * 64, 4932 * 64 + 1:
    for digits in "".join(rng.choices("0123456789", k=count)), "9" * count, "7".rjust(count, "0"):
        print(zlib.crc32(hex(int(digits)).encode()), end=" ")
print()
