# A failed call's locals live until the handler ends.
# level: detail
# needs: functions, classes, finalizers, exceptions, builtin KeyError
# exercises: take_ownership
# since: 3.9
class T:
    def __del__(self):
        print("freed")
def f(t):
    raise KeyError
try:
    f(T())
except KeyError:
    print("handler")
print("after")
