# `bytes.ljust` raises TypeError for a whole float as its width.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: stringlib_ljust_impl
# since: 3.9
try:
    print(b"ab".ljust(3.0, b"*"))
except TypeError:
    print("TypeError")
