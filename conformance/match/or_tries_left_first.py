# Alternatives are tried from the left.
# level: language
# needs:
# exercises: codegen_pattern_or
# since:
match 1, 2:
    case (x, 2) | (1, x):
        print(x)
