# A small value divided by a large one gives 0 or -1.
# level: language
# needs: big-ints, builtin divmod
# exercises: long_divrem
# since: 3.9
print(divmod(5, 10**30), divmod(-5, 10**30), divmod(5, -(10**30)), divmod(0, -(10**30)))
