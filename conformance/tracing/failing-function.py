# A trace or profile function that raises is removed.
# level: detail
# needs: functions, exceptions, import sys, builtin KeyError
# exercises: trace_trampoline
# since: 3.9
import sys
def broken(frame, event, arg): raise KeyError(event)
def f(): pass
for install, current in ((sys.settrace, sys.gettrace), (sys.setprofile, sys.getprofile)):
    try:
        install(broken)
        f()
    except KeyError as error:
        print(error, current())
