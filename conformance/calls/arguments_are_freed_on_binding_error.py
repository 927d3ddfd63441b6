# Arguments that cannot be bound are freed before the handler.
# level: detail
# needs: functions, keyword-arguments, classes, finalizers, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.9
class T:
    def __del__(self):
        print("freed")
def f(a):
    pass
try:
    f(T(), T(), z=T())
except TypeError:
    print("TypeError")
