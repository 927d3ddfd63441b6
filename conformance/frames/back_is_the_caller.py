# f_back of a running frame is its caller's frame.
# level: language
# needs:
# exercises: PyFrame_GetBack
# since:
def f():
    try:
        raise KeyError
    except KeyError as e:
        print(e.__traceback__.tb_frame.f_back.f_code.co_name)
def caller():
    f()
caller()
