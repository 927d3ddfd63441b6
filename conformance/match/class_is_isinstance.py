# A class pattern matches instances of subclasses.
# level: language
# needs: floats, match, builtin bool, builtin int, builtin object
# exercises: _PyEval_MatchClass
# since: 3.10
for v in True, 1, 1.0:
    match v:
        case bool():
            print("bool")
        case int():
            print("int")
        case object():
            print("object")
