# `str()` words its errors differently with and without keywords.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, bytes, builtin Exception, builtin ascii, builtin repr, builtin str, builtin type
# exercises: unicode_new_impl
# since: 3.13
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
