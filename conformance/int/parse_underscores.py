# Single underscores may stand between digits.
# level: language
# needs:
# exercises: long_from_string_base
# since:
print(int("1_000_0"), int("f_f", 16))
