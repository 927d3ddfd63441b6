# as binds what its pattern matched, and covers all alternatives.
# level: language
# needs: floats, match
# exercises: codegen_pattern_as
# since: 3.10
match [2.0, [3]]:
    case [1 | 2 as n, [m] as inner] as whole:
        print(n, m, inner, whole)
