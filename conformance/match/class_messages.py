# Each misuse of a class pattern has its message.
# level: detail
# needs: functions, classes, exceptions, match, builtin TypeError, builtin int
# exercises: _PyEval_MatchClass
# since: 3.12
class C:
    a = 1
def f(cls, v):
    match v:
        case cls(x, y):
            pass
try:
    f(1, 1)
except TypeError as e:
    print(e)
try:
    f(int, 1)
except TypeError as e:
    print(e)
for C.__match_args__ in (), ("a",), "ab", ("a", 1), ("a", "a"):
    try:
        f(C, C())
    except TypeError as e:
        print(e)
