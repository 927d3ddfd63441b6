# A staticmethod shows its function's name and docstring.
# level: language
# needs:
# exercises: functools_wraps
# since:
def f():
    "doc"
s = staticmethod(f)
print(s.__name__, s.__qualname__, s.__doc__, s.__wrapped__ is f, s.__func__ is f)
