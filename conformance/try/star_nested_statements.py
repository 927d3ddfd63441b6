# An outer except* gets what an inner one leaves.
# level: language
# needs: exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin len
# exercises: codegen_try_star_except
# since: 3.11
try:
    try:
        raise ExceptionGroup("g", [KeyError(), ValueError()])
    except* KeyError:
        print("inner")
    finally:
        print("finally")
except* ValueError as g:
    print("outer", len(g.exceptions))
