# *= repeats or empties the same list.
# level: language
# needs:
# exercises: list_inplace_repeat
# since: 3.9
a = b = [1, 2]
a *= 2
print(b)
a *= 0
print(b)
