# Later clauses run, but never see what an earlier one raised.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: codegen_try_star_except
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(), TypeError()])
    except* KeyError:
        raise ValueError(1)
    except* ValueError:
        print("wrong")
    except* TypeError:
        raise ValueError(2)
except ExceptionGroup as g:
    for e in g.exceptions:
        print(e.args)
