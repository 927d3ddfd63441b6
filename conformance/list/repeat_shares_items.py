# Repetition copies references, not items.
# level: language
# needs:
# exercises: list_repeat
# since: 3.9
a = [[]] * 2
a[0].append(1)
print(a, 2 * [1, 2], [1] * 0, [1] * -1)
