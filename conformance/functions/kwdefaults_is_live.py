# Changing the __kwdefaults__ dict changes later calls.
# level: language
# needs: functions, keyword-only, exceptions, builtin TypeError
# exercises: func_get_kwdefaults
# since: 3.9
def f(*, k=1):
    return k
f.__kwdefaults__["k"] = 2
print(f())
f.__kwdefaults__.clear()
try:
    f()
except TypeError:
    print("TypeError")
