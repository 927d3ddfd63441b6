# A large int is rounded exactly.
# level: language
# needs:
# exercises: _PyLong_DivmodNear
# since:
print(round(25 * 10**30, -31), round(25 * 10**30 + 1, -31), round(-35 * 10**30, -31))
