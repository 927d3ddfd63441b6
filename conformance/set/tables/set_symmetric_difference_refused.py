# `set ^ b` is a TypeError when b is of type int, list or dict.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: PyNumber_Xor
# since: 3.9
a = {1}
for b in [5, [1, 2], {1: "a"}]:
    try:
        print(a ^ b)
    except TypeError:
        print("TypeError")
