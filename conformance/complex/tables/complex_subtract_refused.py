# `complex - b` is a TypeError when b is of type str or set.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since:
a = 1 + 1j
for b in ["ab", {1}]:
    try:
        print(a - b)
    except TypeError:
        print("TypeError")
