# `bytearray += b` is a TypeError when b is of type int, str, list, tuple, range, set or dict.
# level: language
# needs: exceptions, bytes, sets, builtin TypeError, builtin bytearray, builtin range
# exercises: PyNumber_InPlaceAdd
# since: 3.9
a = bytearray(b"ab")
for b in [5, "ab", [1, 2], (1, 2), range(1, 3), {1}, {1: "a"}]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
