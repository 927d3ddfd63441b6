# Single underscores may stand between digits.
# level: language
# needs: builtin int
# exercises: long_from_string_base
# since: 3.9
print(int("1_000_0"), int("f_f", 16))
