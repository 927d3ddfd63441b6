# Each misuse of a class pattern has its message.
# level: detail
# needs:
# exercises: _PyEval_MatchClass
# since:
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
