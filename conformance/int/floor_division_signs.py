# Division rounds towards minus infinity.
# level: language
# needs:
# exercises: fast_floor_div
# since: 3.9
print(7 // 2, -7 // 2, 7 // -2, -7 // -2, -6 // 2)
