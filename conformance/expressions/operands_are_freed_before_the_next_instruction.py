# A temporary that an instruction has used up is finalised before the next instruction runs.
# level: detail
# needs: functions, classes, finalizers, builtin range
# exercises: BINARY_OP, POP_TOP
# since: 3.9
class Loud:
    def __del__(self):
        print("freed")
def f():
    for _ in range(3):
        Loud() is None
        print("next")
        x = Loud()
        x = None
        print("after")
f()
