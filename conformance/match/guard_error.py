# An error in a guard ends the match.
# level: language
# needs:
# exercises: codegen_match_inner
# since:
try:
    match 0:
        case n if 1 // n:
            pass
        case _:
            print("next")
except ZeroDivisionError:
    print("ZeroDivisionError")
