# tb_next can be cut, and cannot form a loop.
# level: language
# needs: functions, exceptions, tracebacks, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: traceback_tb_next_set_impl
# since: 3.9
def f():
    raise KeyError
try:
    f()
except KeyError as e:
    tb = e.__traceback__
try:
    tb.tb_next.tb_next = tb
except ValueError:
    print("ValueError")
try:
    tb.tb_next = 1
except TypeError:
    print("TypeError")
tb.tb_next = None
print(tb.tb_next)
