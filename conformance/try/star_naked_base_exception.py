# A plain BaseException is wrapped in a BaseExceptionGroup.
# level: language
# needs:
# exercises: _PyExc_CreateExceptionGroup
# since:
try:
    raise KeyboardInterrupt
except* KeyboardInterrupt as g:
    print(type(g) is BaseExceptionGroup, g.message == "")
