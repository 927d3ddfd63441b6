# A boolean member takes only a bool and cannot be deleted.
# level: detail
# needs:
# exercises: PyMember_SetOne
# since:
e = Exception()
try:
    e.__suppress_context__ = 1
except TypeError as problem:
    print(problem)
try:
    del e.__suppress_context__
except TypeError as problem:
    print(problem)
