# A clause that matches the group's own class gets the very group.
# level: detail
# needs: exceptions, except-star, builtin Exception, builtin ExceptionGroup, builtin KeyError
# exercises: _PyEval_ExceptionGroupMatch
# since: 3.11
group = ExceptionGroup("g", [KeyError()])
try:
    raise group
except* Exception as g:
    print(g is group)
try:
    raise group
except* KeyError as g:
    print(g is group)
