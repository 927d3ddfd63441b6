# An outer except* gets what an inner one leaves.
# level: language
# needs:
# exercises: codegen_try_star_except
# since:
try:
    try:
        raise ExceptionGroup("g", [KeyError(), ValueError()])
    except* KeyError:
        print("inner")
    finally:
        print("finally")
except* ValueError as g:
    print("outer", len(g.exceptions))
