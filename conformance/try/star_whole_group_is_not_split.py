# A clause that matches the group's own class gets the very group.
# level: detail
# needs:
# exercises: _PyEval_ExceptionGroupMatch
# since:
group = ExceptionGroup("g", [KeyError()])
try:
    raise group
except* Exception as g:
    print(g is group)
try:
    raise group
except* KeyError as g:
    print(g is group)
