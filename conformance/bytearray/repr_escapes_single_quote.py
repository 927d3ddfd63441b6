# A single quote is escaped even between double quotes.
# level: detail
# needs: bytes, builtin bytearray
# exercises: bytearray_repr
# since: 3.9
print(bytearray(b"'"), bytearray(b"'\""), bytearray(b'"'))
