# `bool + b` is a TypeError when b is of type str or list.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyNumber_Add
# since: 3.9
a = True
for b in ["ab", [1, 2]]:
    try:
        print(a + b)
    except TypeError:
        print("TypeError")
