# A jump may leave a loop, a with and a handler, without running their clean-up.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, with, import sys, builtin KeyError
# exercises: mark_stacks
# since: 3.11
import sys
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print("exit")
def f():
    for _ in "ab":
        with M():
            try:
                raise KeyError
            except KeyError:
                jump = True
                print("skipped")
    print("landed", sys.exception())
def trace(frame, event, arg):
    if event == "line" and frame.f_locals.get("jump"):
        frame.f_lineno += 1
        sys.settrace(None)
    return trace
sys.settrace(trace)
f()
