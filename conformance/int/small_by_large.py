# A small value divided by a large one gives 0 or -1.
# level: language
# needs:
# exercises: long_divrem
# since:
print(divmod(5, 10**30), divmod(-5, 10**30), divmod(5, -(10**30)), divmod(0, -(10**30)))
