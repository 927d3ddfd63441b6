# An exception that is thrown in keeps the traceback that it already has.
# level: language
# needs: functions, exceptions, generators, tracebacks, builtin KeyError, builtin next
# exercises: gen_throw, _gen_throw
# since: 3.9
def g():
    try:
        yield
    except KeyError as e:
        yield e.__traceback__.tb_next
try:
    raise KeyError
except KeyError as e:
    error, traceback = e, e.__traceback__
generator = g()
next(generator)
print(generator.throw(error) is traceback)
