# A star anywhere takes the rest as a list.
# level: language
# needs: match
# exercises: codegen_pattern_unpack_helper
# since: 3.10
v = 1, 2, 3
match v, v, v:
    case [*a, 3], [1, *b, 3], [1, 2, 3, *c]:
        print(a, b, c)
