# __kwdefaults__ takes a dict or None.
# level: language
# needs: functions, keyword-only, exceptions, builtin TypeError
# exercises: func_set_kwdefaults
# since: 3.9
def f(*, k):
    return k
f.__kwdefaults__ = {"k": 3}
print(f())
try:
    f.__kwdefaults__ = (1,)
except TypeError:
    print("TypeError")
f.__kwdefaults__ = None
try:
    f()
except TypeError:
    print("TypeError")
