# Alternatives are tried from the left.
# level: language
# needs: match
# exercises: codegen_pattern_or
# since: 3.10
match 1, 2:
    case (x, 2) | (1, x):
        print(x)
