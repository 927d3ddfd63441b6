# A parameter cannot be given by position and by name.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.9
def f(a, **k):
    pass
try:
    f(1, a=2)
except TypeError:
    print("TypeError")
