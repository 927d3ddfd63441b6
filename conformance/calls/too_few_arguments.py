# A missing argument is a TypeError before the body runs.
# level: language
# needs: functions, default-arguments, keyword-arguments, exceptions, builtin TypeError
# exercises: missing_arguments
# since: 3.9
def f(a, b=1):
    print("body")
try:
    f()
except TypeError:
    print("TypeError")
try:
    f(b=2)
except TypeError:
    print("TypeError")
