# An error in a guard ends the match.
# level: language
# needs: exceptions, match, builtin ZeroDivisionError
# exercises: codegen_match_inner
# since: 3.10
try:
    match 0:
        case n if 1 // n:
            pass
        case _:
            print("next")
except ZeroDivisionError:
    print("ZeroDivisionError")
