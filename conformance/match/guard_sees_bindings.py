# A failed guard leaves the names bound.
# level: language
# needs:
# exercises: codegen_match_inner
# since:
match 1, 2:
    case (a, b) as whole if a > b: print("first")
    case _: print(a, b, whole)
