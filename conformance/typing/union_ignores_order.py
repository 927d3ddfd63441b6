# Unions compare and hash without regard to order.
# level: language
# needs: builtin bytes, builtin hash, builtin int, builtin str
# exercises: union_richcompare
# since: 3.10
print(int | str == str | int, hash(int | str) == hash(str | int), int | str == int | bytes, int | str != int)
