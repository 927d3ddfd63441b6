# repr shows the start always, and the step unless it is one.
# level: language
# needs: big-ints, builtin range
# exercises: range_repr
# since: 3.9
print(range(3), range(1, 2, 1), range(5, 0, -2), range(10**20))
