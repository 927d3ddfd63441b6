# Alternatives inside a larger pattern bind their names in any order.
# level: language
# needs: match
# exercises: codegen_pattern_or
# since: 3.10
for v in (0, [1, 2, 3], 9), (0, {"a":
    1, "b": 2, "c": 3}, 9):
    match v:
        case first, [a, b, c] | {"c":
            a, "a": b, "b": c}, last:
            print(first, a, b, c, last)
