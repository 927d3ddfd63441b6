# Operators bind as the grammar orders them.
# level: language
# needs:
# exercises: expression
# since: 3.9
print(-2 ** 2, 2 ** -1, 2 ** 3 ** 2, 1 + 2 * 3 % 4, 1 << 2 + 1, 1 | 2 ^ 3 & 4, ~1 + 1, not 1 == 2)
print(7 - 2 - 1, 8 // 2 // 2, +-+1, 1 if 0 else 2 if 0 else 3)
