# Unions compare and hash without regard to order.
# level: language
# needs:
# exercises: union_richcompare
# since:
print(int | str == str | int, hash(int | str) == hash(str | int), int | str == int | bytes, int | str != int)
