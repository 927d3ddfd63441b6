# A bytearray has no hash.
# level: language
# needs:
# exercises: bytearray_richcompare
# since:
try:
    hash(bytearray())
except TypeError:
    print("TypeError")
