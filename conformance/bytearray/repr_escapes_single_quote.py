# A single quote is escaped even between double quotes.
# level: detail
# needs:
# exercises: bytearray_repr
# since:
print(bytearray(b"'"), bytearray(b"'\""), bytearray(b'"'))
