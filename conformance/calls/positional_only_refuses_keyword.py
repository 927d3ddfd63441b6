# A parameter before the slash cannot be named.
# level: language
# needs: functions, keyword-arguments, positional-only, exceptions, builtin TypeError
# exercises: positional_only_passed_as_keyword
# since: 3.9
def f(a, /, b):
    print(a, b)
f(1, b=2)
try:
    f(a=1, b=2)
except TypeError:
    print("TypeError")
