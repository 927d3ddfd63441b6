# `int - b` is a TypeError when b is of type str or set.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: PyNumber_Subtract
# since: 3.9
a = 5
for b in ["ab", {1}]:
    try:
        print(a - b)
    except TypeError:
        print("TypeError")
