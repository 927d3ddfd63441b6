# A bytearray has no hash.
# level: language
# needs: exceptions, builtin TypeError, builtin bytearray, builtin hash
# exercises: bytearray_richcompare
# since: 3.9
try:
    hash(bytearray())
except TypeError:
    print("TypeError")
