# A member lies within the bounds and on a step.
# level: language
# needs: builtin range
# exercises: range_contains_long
# since: 3.9
r = range(1, 10, 3)
print(1 in r, 7 in r, 10 in r, 5 in r, -2 in r, True in r)
