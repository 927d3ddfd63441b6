# Reading and writing a function's code and defaults raise audit events.
# level: detail
# needs:
# exercises: func_set_code
# since:
import sys
def f():
    pass
sys.addaudithook(lambda event, args: print(event, args[1]))
f.__code__ = f.__code__
f.__defaults__ = f.__kwdefaults__
f.__kwdefaults__ = {}
