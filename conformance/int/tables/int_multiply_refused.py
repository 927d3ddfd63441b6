# `int * b` is a TypeError when b is of type range or dict.
# level: language
# needs: exceptions, builtin TypeError, builtin range
# exercises: PyNumber_Multiply
# since: 3.9
a = 5
for b in [range(1, 3), {1: "a"}]:
    try:
        print(a * b)
    except TypeError:
        print("TypeError")
