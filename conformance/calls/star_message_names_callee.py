# Only a lone star argument's error names the function.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, exceptions, builtin TypeError
# exercises: _Py_Check_ArgsIterable
# since: 3.9
def f(*a):
    pass
try:
    f(*1)
except TypeError as e:
    print(e)
try:
    f(0, *1)
except TypeError as e:
    print(e)
try:
    [].append(*None)
except TypeError as e:
    print(e)
try:
    None(*1)
except TypeError as e:
    print(e)
