# A class pattern matches instances of subclasses.
# level: language
# needs:
# exercises: _PyEval_MatchClass
# since:
for v in True, 1, 1.0:
    match v:
        case bool():
            print("bool")
        case int():
            print("int")
        case object():
            print("object")
