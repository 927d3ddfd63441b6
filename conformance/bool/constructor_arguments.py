# bool takes at most one argument, and no keyword.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin bool
# exercises: bool_vectorcall
# since: 3.9
try:
    bool(1, 2)
except TypeError:
    print("TypeError")
try:
    bool(x=1)
except TypeError:
    print("TypeError")
