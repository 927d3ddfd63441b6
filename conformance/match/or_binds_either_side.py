# Alternatives may bind their names in different orders.
# level: language
# needs: match
# exercises: codegen_pattern_or
# since: 3.10
for subject in (0, 1, 2), (9, 1, 2):
    match subject:
        case (0, a, b) | (9, b, a): print(a, b)
