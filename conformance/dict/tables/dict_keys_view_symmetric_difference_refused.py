# `dict_keys ^ b` is a TypeError when b is of type int.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyNumber_Xor
# since: 3.9
a = {1: 0}.keys()
for b in [5]:
    try:
        print(a ^ b)
    except TypeError:
        print("TypeError")
