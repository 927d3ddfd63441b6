# Reading and writing a function's code and defaults raise audit events.
# level: detail
# needs: functions, lambda, code-objects, import sys
# exercises: func_set_code
# since: 3.9
import sys
def f():
    pass
sys.addaudithook(lambda event, args: print(event, args[1]))
f.__code__ = f.__code__
f.__defaults__ = f.__kwdefaults__
f.__kwdefaults__ = {}
