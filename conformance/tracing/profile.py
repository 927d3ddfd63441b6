# A profile function also hears of built-in calls.
# level: detail
# needs:
# exercises: sys_profile_call_or_return
# since:
import sys
def f():
    [].append(len(''))
    try: [].pop()
    except IndexError: pass
sys.setprofile(lambda frame, event, arg: print(event, getattr(arg, '__qualname__', arg)))
f()
sys.setprofile(None)
