# Long numbers are read exactly in each base that is a power of two.
# level: language
# needs: builtin int
# exercises: long_from_binary_base
# since: 3.9
for base in 2, 4, 8, 16, 32:
    print(int("10" * 20 + "1", base))
