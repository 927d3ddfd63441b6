# `bytes()` tries `__bytes__`, then a count, then a buffer, then iteration.
# level: detail
# needs: functions, lambda, keyword-arguments, call-unpacking, classes, inheritance, exceptions, floats, big-ints, bytes, slices, builtin Exception, builtin TypeError, builtin ascii, builtin bytearray, builtin bytes, builtin list, builtin memoryview, builtin str, builtin type
# exercises: bytes_new_impl
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

class Both:
    def __bytes__(self):
        return b"special"

    def __index__(self):
        return 2

class NoIndex(list):
    def __index__(self):
        raise TypeError

print(bytes(Both()), bytearray(Both()), bytes(NoIndex([1])), bytes(memoryview(b"abc")[::-1]), bytes("é", "latin-1"))
for kind in bytes, bytearray:
    for args in ("a",), (-1,), (2**70,), ([256],), ([1.0],), (1.0,), (b"a", "ascii"):
        attempt(lambda: kind(*args))
    attempt(lambda: kind(errors="strict"))
