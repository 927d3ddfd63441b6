# & binds tighter than ==.
# level: language
# needs:
# exercises: comparison
# since: 3.9
print(6 & 3 == 2, 1 | 2 < 3)
