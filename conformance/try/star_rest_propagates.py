# What no clause takes goes on, beside what the clauses raise.
# level: detail
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError, builtin repr
# exercises: codegen_try_star_except
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(1), ValueError(2)])
    except* KeyError:
        raise TypeError(3)
except ExceptionGroup as group:
    print(repr(group))
