# `bytes * b` is a TypeError when b is of type float or list.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
a = b"ab"
for b in [2.5, [1, 2]]:
    try:
        print(a * b)
    except TypeError:
        print("TypeError")
