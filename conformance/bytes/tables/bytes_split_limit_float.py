# `bytes.split` raises TypeError for a whole float as its limit.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: bytes_split_impl
# since: 3.9
try:
    print(b"a,b,c".split(b",", 1.0))
except TypeError:
    print("TypeError")
