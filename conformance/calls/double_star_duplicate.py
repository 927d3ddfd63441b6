# A keyword cannot come twice through **.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, exceptions, builtin TypeError
# exercises: DICT_MERGE
# since: 3.9
def f(**k):
    pass
try:
    f(a=1, **{"a": 2})
except TypeError:
    print("TypeError")
try:
    f(**{"a": 1}, **{"a": 1})
except TypeError:
    print("TypeError")
try:
    f(**{"a": 1}, a=2)
except TypeError:
    print("TypeError")
