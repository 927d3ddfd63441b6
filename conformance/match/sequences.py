# Sequence patterns take lists, tuples and ranges, but no strings or iterators.
# level: language
# needs: match, builtin iter, builtin range
# exercises: codegen_pattern_sequence
# since: 3.10
for subject in [], (1,), range(4), "ab", iter([1]), [1, [2, 3]]:
    match subject:
        case []: print("empty")
        case [x]: print("one", x)
        case (x, [y, z]): print("nested", x, y, z)
        case first, *middle, last: print(first, middle, last)
        case _: print("no sequence")
