# A trace function can jump out of a block, but not into one.
# level: detail
# needs: functions, variadic-parameters, nonlocal, exceptions, walrus, code-objects, import sys, builtin Exception, builtin ZeroDivisionError, builtin eval, builtin repr, builtin type
# exercises: frame_lineno_set_impl
# since: 3.12
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import sys
def f(seen):
    seen.append(1)
    for i in (1, 2):
        seen.append(3)
    try: 1 / 0
    except ZeroDivisionError:
        seen.append(6)
    seen.append((7, sys.exception()))
def jump(start, end):
    def tracer(frame, event, arg):
        nonlocal start
        if event == 'line' and frame.f_lineno - f.__code__.co_firstlineno == start:
            start, frame.f_lineno = None, f.__code__.co_firstlineno + end
        return tracer
    sys.settrace(tracer)
    try: f(seen := [])
    finally: sys.settrace(None)
    return seen
attempt("jump(3, 7)", "jump(6, 7)", "jump(7, 1)", "jump(1, 3)", "jump(1, 6)", "jump(1, 99)", "jump(1, -1)", "setattr(sys._getframe(), 'f_lineno', 1)")
