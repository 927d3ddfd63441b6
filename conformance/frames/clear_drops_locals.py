# clear empties a finished frame and refuses a running one.
# level: language
# needs: functions, exceptions, frames, tracebacks, builtin KeyError, builtin RuntimeError, builtin dict
# exercises: frame_clear_impl
# since: 3.9
def f(a):
    raise KeyError
try:
    f(1)
except KeyError as e:
    tb = e.__traceback__
tb.tb_next.tb_frame.clear()
print(dict(tb.tb_next.tb_frame.f_locals))
try:
    tb.tb_frame.clear()
except RuntimeError:
    print("RuntimeError")
