# Bytes are deleted before the table is applied.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, bytes, builtin Exception, builtin ascii, builtin bytearray, builtin bytes, builtin str, builtin type
# exercises: bytes_translate_impl
# since: 3.14
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

table = bytes.maketrans(b"ab", b"bc")
print(b"abc".translate(table), b"abc".translate(table, b"b"), bytearray(b"abc").translate(None, delete=b"a"))
attempt(lambda: b"a".translate(b"short"))
attempt(lambda: bytes.maketrans(b"a", b""))
attempt(lambda: b"a".ljust(2, b"ab"))
attempt(lambda: b"a".center(2, " "))
