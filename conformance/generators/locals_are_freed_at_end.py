# A generator frees its locals when it ends or is closed, even unstarted.
# level: detail
# needs: functions, classes, finalizers, generators, builtin list
# exercises: _PyFrame_ClearExceptCode
# since: 3.13
class T:
    def __del__(self):
        print("freed")
def g(t):
    yield
it = g(T())
list(it)
print("ended")
it = g(T())
it.close()
print("closed")
