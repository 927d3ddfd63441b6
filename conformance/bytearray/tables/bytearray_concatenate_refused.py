# `bytearray + b` is a TypeError when b is of type int, str, list, tuple or range.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin range
# exercises: PyNumber_Add
# since: 3.9
a = bytearray(b"ab")
for b in [5, "ab", [1, 2], (1, 2), range(1, 3)]:
    try:
        print(a + b)
    except TypeError:
        print("TypeError")
