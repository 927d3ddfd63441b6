# `bytes.ljust` raises TypeError for a whole float as its width.
# level: language
# needs:
# exercises: stringlib_ljust_impl
# since:
try:
    print(b"ab".ljust(3.0, b"*"))
except TypeError:
    print("TypeError")
