# A parameter after *args is filled only by name.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.9
def f(*a, k):
    print(a, k)
f(1, 2, k=3)
try:
    f(1, 2)
except TypeError:
    print("TypeError")
