# A loop follows a change of __next__, and fails when it is removed.
# level: detail
# needs: functions, lambda, del, classes, exceptions, builtin TypeError
# exercises: slot_tp_iternext
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        return "old"
try:
    for x in I():
        print(x)
        if x == "old":
            I.__next__ = lambda self: "new"
        else:
            del I.__next__
except TypeError as e:
    print(e)
