# A failure deep in a pattern moves on to the next case.
# level: language
# needs: match
# exercises: emit_and_reset_fail_pop
# since: 3.10
for _ in 1, 2:
    match [1, [2, [3, 4]], 5]:
        case [a, [b, [c, 0]], d]:
            print("first")
        case [a, [b, [c]], d]:
            print("second")
        case [a, [b, c], d]:
            print(a, b, c, d)
