# A profile function also hears of built-in calls.
# level: detail
# needs: functions, lambda, exceptions, import sys, builtin IndexError, builtin getattr, builtin len
# exercises: sys_profile_call_or_return
# since: 3.9
import sys
def f():
    [].append(len(''))
    try: [].pop()
    except IndexError: pass
sys.setprofile(lambda frame, event, arg: print(event, getattr(arg, '__qualname__', arg)))
f()
sys.setprofile(None)
