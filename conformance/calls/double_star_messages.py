# Errors of ** name the function with its module, except for builtins.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, exceptions, builtin TypeError, builtin dict, builtin len
# exercises: _PyEval_FormatKwargsError
# since: 3.9
def f(**k):
    pass
try:
    f(**1)
except TypeError as e:
    print(e)
try:
    f(a=1, **{"a": 2})
except TypeError as e:
    print(e)
try:
    dict(**{1: 2}, **{1: 3})
except TypeError as e:
    print(e)
try:
    f(**{1: 2})
except TypeError as e:
    print(e)
try:
    len(**[])
except TypeError as e:
    print(e)
