# A descending range includes its start and not its stop.
# level: language
# needs: builtin range
# exercises: range_contains_long
# since: 3.9
r = range(5, -5, -5)
print(5 in r, 0 in r, -5 in r, 10 in r, -1 in r)
