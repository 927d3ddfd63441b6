# `bytes.find` raises TypeError for a whole float as its start.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: bytes_find_impl
# since: 3.9
try:
    print(b"aba".find(b"a", 1.0))
except TypeError:
    print("TypeError")
