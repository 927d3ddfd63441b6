# A bad keyword is reported before a surplus of positional arguments.
# level: detail
# needs: functions, keyword-arguments, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.9
def f(a):
    pass
try:
    f(1, 2, z=3)
except TypeError as e:
    print(e)
try:
    f(1, 2, a=3)
except TypeError as e:
    print(e)
