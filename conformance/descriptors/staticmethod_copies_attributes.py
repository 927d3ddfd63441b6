# A staticmethod shows its function's name and docstring.
# level: language
# needs: functions, builtin staticmethod
# exercises: functools_wraps
# since: 3.10
def f():
    "doc"
s = staticmethod(f)
print(s.__name__, s.__qualname__, s.__doc__, s.__wrapped__ is f, s.__func__ is f)
