# A plain BaseException is wrapped in a BaseExceptionGroup.
# level: language
# needs: exceptions, except-star, builtin BaseExceptionGroup, builtin KeyboardInterrupt, builtin type
# exercises: _PyExc_CreateExceptionGroup
# since: 3.11
try:
    raise KeyboardInterrupt
except* KeyboardInterrupt as g:
    print(type(g) is BaseExceptionGroup, g.message == "")
