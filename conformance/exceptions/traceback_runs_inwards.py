# A traceback goes from the catching frame to the raising one.
# level: language
# needs: functions, exceptions, code-objects, frames, tracebacks, builtin KeyError
# exercises: PyTraceBack_Here
# since: 3.9
def inner():
    raise KeyError
def outer():
    inner()
try:
    outer()
except KeyError as e:
    tb = e.__traceback__
while tb:
    print(tb.tb_frame.f_code.co_name, tb.tb_lineno)
    tb = tb.tb_next
