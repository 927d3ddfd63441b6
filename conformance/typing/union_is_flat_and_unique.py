# Unions are flattened and lose duplicates.
# level: language
# needs:
# exercises: unionbuilder_add_single
# since:
print(((int | str) | (bytes | int)).__args__ == (int, str, bytes), (int | int) is int)
