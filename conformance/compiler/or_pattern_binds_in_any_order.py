# Alternatives may capture the same names in different orders.
# level: language
# needs: match
# exercises: codegen_pattern_or
# since: 3.10
for subject in (0, 1, 2, 3), (1, 1, 2, 3), (2, 1, 2, 3), (3, 1, 2, 3):
    match [9, subject]:
        case [first, (0, a, b, c) | (1, c, a, b) | (2, b, a, c)]:
            print(first, a, b, c)
        case _:
            print("no match")
