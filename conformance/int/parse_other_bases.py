# Long numbers are read exactly in bases that are no power of two.
# level: language
# needs: builtin int
# exercises: long_from_non_binary_base
# since: 3.9
for base in 3, 7, 10, 36:
    print(int("21" * 18, base))
