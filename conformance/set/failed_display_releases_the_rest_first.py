# A set display that fails releases the items it has not reached before those it has added.
# level: detail
# needs: functions, classes, finalizers, exceptions, sets, builtin TypeError
# exercises: BUILD_SET
# since: 3.9
class Noisy:
    def __init__(self, name): self.name = name
    def __del__(self): print(self.name)
try:
    {Noisy("added"), [], Noisy("not reached")}
except TypeError:
    print("TypeError")
