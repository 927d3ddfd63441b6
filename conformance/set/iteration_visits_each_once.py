# Iteration yields each member once, in the same order each time.
# level: language
# needs:
# exercises: setiter_iternext
# since:
s = set(range(0, 500, 7))
s -= set(range(0, 500, 21))
print(len(list(s)), sum(s), list(s) == list(s))
