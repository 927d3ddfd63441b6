# A sequence pattern without a star needs the exact length.
# level: language
# needs: match
# exercises: codegen_pattern_sequence
# since: 3.10
for v in [], [1], (1, 2), [1, 2, 3]:
    match v:
        case ():
            print("none")
        case [a]:
            print("one", a)
        case a, b:
            print("two", a, b)
        case _:
            print("more")
