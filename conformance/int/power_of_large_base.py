# A large base is raised exactly.
# level: language
# needs:
# exercises: long_pow
# since:
print((2**64 + 1) ** 3, (-(10**20)) ** 1)
