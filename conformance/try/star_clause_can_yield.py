# A generator can suspend inside except* with leaves still to handle.
# level: language
# needs:
# exercises: codegen_try_star_except
# since:
def g():
    try:
        raise ExceptionGroup("g", [KeyError(), ValueError()])
    except* KeyError:
        yield 1
    except* ValueError:
        yield 2
print(list(g()))
