# A generator can suspend inside except* with leaves still to handle.
# level: language
# needs: functions, exceptions, except-star, generators, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin list
# exercises: codegen_try_star_except
# since: 3.11
def g():
    try:
        raise ExceptionGroup("g", [KeyError(), ValueError()])
    except* KeyError:
        yield 1
    except* ValueError:
        yield 2
print(list(g()))
