# A traceback has one entry for each frame, outermost first.
# level: language
# needs: functions, exceptions, code-objects, frames, tracebacks, builtin KeyError
# exercises: PyTraceBack_Here
# since: 3.9
def inner():
    raise KeyError
def outer():
    try:
        inner()
    finally:
        pass
try:
    outer()
except KeyError as error:
    tb = error.__traceback__
    while tb:
        print(tb.tb_frame.f_code.co_name, tb.tb_lineno, tb.tb_frame.f_lineno)
        tb = tb.tb_next
