# `bytearray.rpartition` raises TypeError for an int as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_rpartition_impl
# since: 3.9
try:
    print(bytearray(b"a---b").rpartition(98))
except TypeError:
    print("TypeError")
