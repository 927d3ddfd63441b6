# `str()` words its errors differently with and without keywords.
# level: detail
# needs:
# exercises: unicode_new_impl
# since:
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

print(repr(str()), str(b"a"), str(b"a", "ascii"), str(b"\xff", errors="ignore") == "", repr(str(encoding="x")))
attempt(lambda: str(b"", None))
attempt(lambda: str(b"", encoding=None))
attempt(lambda: str(1, 2, 3, 4))
attempt(lambda: str(1, 2, 3, errors=4))
attempt(lambda: str("a", "ascii"))
