# Iteration yields each member once, in the same order each time.
# level: language
# needs: builtin len, builtin list, builtin range, builtin set, builtin sum
# exercises: setiter_iternext
# since: 3.9
s = set(range(0, 500, 7))
s -= set(range(0, 500, 21))
print(len(list(s)), sum(s), list(s) == list(s))
