# `bool ^ b` is a TypeError when b is of type float or set.
# level: language
# needs: exceptions, floats, sets, builtin TypeError
# exercises: PyNumber_Xor
# since: 3.9
a = True
for b in [2.5, {1}]:
    try:
        print(a ^ b)
    except TypeError:
        print("TypeError")
