# break, continue and return in a case act on the enclosing loop and function.
# level: language
# needs: functions, match
# exercises: codegen_match_inner
# since: 3.10
def f():
    for v in [0], [1], [2]:
        match v:
            case [0]:
                continue
            case [1]:
                break
    match v:
        case [n]:
            return n
print(f())
