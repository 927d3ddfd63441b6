# Another exception raised while closing comes out of close.
# level: language
# needs: functions, exceptions, exception-chaining, generators, builtin GeneratorExit, builtin KeyError, builtin next, builtin type
# exercises: gen_close
# since: 3.9
def g():
    try:
        yield
    finally:
        raise KeyError
it = g()
next(it)
try:
    it.close()
except KeyError as e:
    print(type(e.__context__) is GeneratorExit)
