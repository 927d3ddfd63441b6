# A failed guard leaves the names bound.
# level: language
# needs: match
# exercises: codegen_match_inner
# since: 3.10
match 1, 2:
    case (a, b) as whole if a > b: print("first")
    case _: print(a, b, whole)
