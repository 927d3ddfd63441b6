# `bytearray.rpartition` raises TypeError for an int as its separator.
# level: language
# needs:
# exercises: bytearray_rpartition_impl
# since:
try:
    print(bytearray(b"a---b").rpartition(98))
except TypeError:
    print("TypeError")
