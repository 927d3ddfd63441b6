# `bytearray.rpartition` raises TypeError for text as its separator.
# level: language
# needs:
# exercises: bytearray_rpartition_impl
# since:
try:
    print(bytearray(b"a---b").rpartition(b"--".decode()))
except TypeError:
    print("TypeError")
