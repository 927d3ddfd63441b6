# tb_next can be cut, and cannot form a loop.
# level: language
# needs:
# exercises: traceback_tb_next_set_impl
# since:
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
