# A large base is raised exactly.
# level: language
# needs: big-ints
# exercises: long_pow
# since: 3.9
print((2**64 + 1) ** 3, (-(10**20)) ** 1)
