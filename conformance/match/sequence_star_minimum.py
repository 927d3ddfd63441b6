# A starred pattern needs at least its other items.
# level: language
# needs: match, builtin range
# exercises: codegen_pattern_sequence
# since: 3.10
for v in [1], [1, 2], range(5):
    match v:
        case [a, *_, b]:
            print(a, b)
        case [*_]:
            print("short")
