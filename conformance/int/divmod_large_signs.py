# divmod of large values rounds down for any signs.
# level: language
# needs: big-ints, builtin divmod
# exercises: l_divmod
# since: 3.9
a = 10**30 + 7
b = 10**20 + 3
print(divmod(a, b), divmod(-a, b), divmod(a, -b), divmod(-a, -b))
