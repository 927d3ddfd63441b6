# A boolean member takes only a bool and cannot be deleted.
# level: detail
# needs: del, exceptions, exception-chaining, builtin Exception, builtin TypeError
# exercises: PyMember_SetOne
# since: 3.9
e = Exception()
try:
    e.__suppress_context__ = 1
except TypeError as problem:
    print(problem)
try:
    del e.__suppress_context__
except TypeError as problem:
    print(problem)
