# f_back of a running frame is its caller's frame.
# level: language
# needs: functions, exceptions, code-objects, frames, tracebacks, builtin KeyError
# exercises: PyFrame_GetBack
# since: 3.9
def f():
    try:
        raise KeyError
    except KeyError as e:
        print(e.__traceback__.tb_frame.f_back.f_code.co_name)
def caller():
    f()
caller()
