# `float.fromhex` raises TypeError for bytes as its text.
# level: language
# needs:
# exercises: float_fromhex_impl
# since:
try:
    print(float.fromhex("1.8p1".encode()))
except TypeError:
    print("TypeError")
