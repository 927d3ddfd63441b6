# `bytes += b` is a TypeError when b is of type str, list or tuple.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since:
a = b"ab"
for b in ["ab", [1, 2], (1, 2)]:
    try:
        alias = a
        a += b
        print(a, alias)
    except TypeError:
        print("TypeError")
