# `bytearray.rpartition` raises TypeError for text as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_rpartition_impl
# since: 3.9
try:
    print(bytearray(b"a---b").rpartition(b"--".decode()))
except TypeError:
    print("TypeError")
