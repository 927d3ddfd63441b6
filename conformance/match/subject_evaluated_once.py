# The subject is evaluated once, and only the first matching case runs.
# level: language
# needs: functions, match
# exercises: codegen_match_inner
# since: 3.10
def subject():
    print("subject")
    return 2
match subject():
    case 1:
        print("one")
    case 2:
        print("two")
    case _:
        print("other")
