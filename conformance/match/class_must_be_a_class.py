# The name in a class pattern must be a class.
# level: language
# needs:
# exercises: _PyEval_MatchClass
# since:
def f(what):
    match 1:
        case what():
            pass
try:
    f(len)
except TypeError:
    print("TypeError")
try:
    f((int, str))
except TypeError:
    print("TypeError")
