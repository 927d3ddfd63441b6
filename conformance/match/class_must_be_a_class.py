# The name in a class pattern must be a class.
# level: language
# needs: functions, exceptions, match, builtin TypeError, builtin int, builtin len, builtin str
# exercises: _PyEval_MatchClass
# since: 3.10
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
