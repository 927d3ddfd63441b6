# `float.fromhex` raises TypeError for bytes as its text.
# level: language
# needs: exceptions, builtin TypeError, builtin float
# exercises: float_fromhex_impl
# since: 3.9
try:
    print(float.fromhex("1.8p1".encode()))
except TypeError:
    print("TypeError")
