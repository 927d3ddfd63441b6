# A starred pattern needs at least its other items.
# level: language
# needs:
# exercises: codegen_pattern_sequence
# since:
for v in [1], [1, 2], range(5):
    match v:
        case [a, *_, b]:
            print(a, b)
        case [*_]:
            print("short")
