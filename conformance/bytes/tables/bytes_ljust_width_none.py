# `bytes.ljust` raises TypeError for None as its width.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: stringlib_ljust_impl
# since: 3.9
try:
    print(b"ab".ljust(None, b"*"))
except TypeError:
    print("TypeError")
