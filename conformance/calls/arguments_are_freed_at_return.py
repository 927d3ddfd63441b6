# A temporary argument is owned by the callee, which can free it early.
# level: detail
# needs: functions, del, classes, finalizers
# exercises: _PyEval_FrameClearAndPop
# since: 3.11
class T:
    def __del__(self):
        print("freed")
def f(t):
    del t
    print("in f")
f(T())
def g(t):
    print("in g")
g(T())
print("after")
