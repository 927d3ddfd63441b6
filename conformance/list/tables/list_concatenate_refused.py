# `list + b` is a TypeError when b is of type int, str, bytes, bytearray, tuple or range.
# level: language
# needs:
# exercises: PyNumber_Add
# since:
a = [1, 2]
for b in [5, "ab", b"ab", bytearray(b"ab"), (1, 2), range(1, 3)]:
    try:
        print(a + b)
    except TypeError:
        print("TypeError")
