# & binds tighter than ^, and ^ tighter than |.
# level: language
# needs:
# exercises: bitwise_or
# since: 3.9
print(1 | 2 ^ 3 & 4, 6 & 3 ^ 1, 1 ^ 1 | 1, 1 + 1 << 2 & 12)
