# Operators of one level group from the left.
# level: language
# needs:
# exercises: sum
# since: 3.9
print(10 - 3 - 2, 100 // 10 // 5, 7 % 4 * 2, 1 << 2 << 3, 64 >> 1 << 2)
