# Every except* clause that matches runs, once.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError, builtin len
# exercises: codegen_try_star_except
# since: 3.11
try:
    raise ExceptionGroup("g", [KeyError(1), ValueError(2), KeyError(3)])
except* ValueError as g:
    print(len(g.exceptions))
except* TypeError:
    print("none")
except* KeyError as g:
    print(len(g.exceptions))
