# A temporary argument is owned by the callee, which can free it early.
# level: detail
# needs:
# exercises: _PyEval_FrameClearAndPop
# since:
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
