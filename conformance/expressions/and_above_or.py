# and binds tighter than or.
# level: language
# needs:
# exercises: disjunction
# since: 3.9
print(1 or 0 and 0, 0 and 1 or 2, (1 or 0) and 0)
