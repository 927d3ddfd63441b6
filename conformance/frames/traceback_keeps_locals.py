# A finished frame's locals can be read through a traceback.
# level: language
# needs: functions, exceptions, frames, tracebacks, builtin KeyError, builtin dict
# exercises: take_ownership
# since: 3.9
def f(a):
    b = a + 1
    raise KeyError
try:
    f(1)
except KeyError as e:
    print(dict(e.__traceback__.tb_next.tb_frame.f_locals))
