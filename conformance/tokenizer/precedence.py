# Operators group by their precedence, and only a power groups to the right.
# level: language
# needs: lambda
# exercises: expression
# since: 3.9
print(-2 ** 2, 2 ** -1, 2 ** 3 ** 2, 10 - 3 - 2, 2 * -3 ** 2 * 2, 1 + 2 << 1 + 1, 1 | 2 ^ 3 & 6)
print(not 1 == 2, not 0 and 0 or 3, 1 < 2 | 4 < 7, 1 if 0 else 2 if 0 else 3, (lambda: 1 if 0 else 2)())
