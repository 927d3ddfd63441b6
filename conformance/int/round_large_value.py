# A large int is rounded exactly.
# level: language
# needs: big-ints, builtin round
# exercises: _PyLong_DivmodNear
# since: 3.9
print(round(25 * 10**30, -31), round(25 * 10**30 + 1, -31), round(-35 * 10**30, -31))
