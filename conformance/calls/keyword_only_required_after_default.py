# A required keyword-only parameter may follow one with a default.
# level: language
# needs: functions, keyword-arguments, keyword-only, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.9
def f(*, a=1, b, c=3):
    print(a, b, c)
f(b=2)
try:
    f(a=0, c=0)
except TypeError:
    print("TypeError")
