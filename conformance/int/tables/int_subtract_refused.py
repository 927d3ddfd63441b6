# `int - b` is a TypeError when b is of type str or set.
# level: language
# needs:
# exercises: PyNumber_Subtract
# since:
a = 5
for b in ["ab", {1}]:
    try:
        print(a - b)
    except TypeError:
        print("TypeError")
