# A thrown exception's traceback has each delegating generator.
# level: detail
# needs: functions, exceptions, generators, yield-from, code-objects, frames, tracebacks, builtin KeyError, builtin next
# exercises: _gen_throw
# since: 3.9
def inner():
    yield
def outer():
    yield from inner()
it = outer()
next(it)
try:
    it.throw(KeyError)
except KeyError as e:
    tb = e.__traceback__
while tb:
    print(tb.tb_frame.f_code.co_name, tb.tb_lineno)
    tb = tb.tb_next
