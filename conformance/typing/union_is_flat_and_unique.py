# Unions are flattened and lose duplicates.
# level: language
# needs: builtin bytes, builtin int, builtin str
# exercises: unionbuilder_add_single
# since: 3.10
print(((int | str) | (bytes | int)).__args__ == (int, str, bytes), (int | int) is int)
