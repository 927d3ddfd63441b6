# Only KeyError from the locals lets a lookup go on to the globals.
# level: detail
# needs: functions, classes, exceptions, builtin ValueError, builtin eval, builtin len
# exercises: LOAD_NAME
# since: 3.9
class M:
    def __getitem__(self, k):
        raise ValueError(k)
try:
    eval("len", {}, M())
except ValueError as e:
    print(e)
