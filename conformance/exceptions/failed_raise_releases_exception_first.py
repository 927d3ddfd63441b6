# A `raise` of something that is no exception releases it before the cause.
# level: detail
# needs: functions, classes, finalizers, exceptions, exception-chaining, builtin TypeError
# exercises: do_raise
# since: 3.9
class Noisy:
    def __init__(self, name): self.name = name
    def __del__(self): print(self.name)
try:
    raise Noisy("exception") from Noisy("cause")
except TypeError:
    print("TypeError")
