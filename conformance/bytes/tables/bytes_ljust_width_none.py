# `bytes.ljust` raises TypeError for None as its width.
# level: language
# needs:
# exercises: stringlib_ljust_impl
# since:
try:
    print(b"ab".ljust(None, b"*"))
except TypeError:
    print("TypeError")
