# True, False and None match only themselves.
# level: language
# needs: match
# exercises: codegen_pattern_singleton
# since: 3.10
for x in 1, True, 0, False, None:
    match x:
        case True:
            print("true")
        case False:
            print("false")
        case None:
            print("none")
        case _:
            print("other")
