# Special methods follow an assignment to __bases__.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin TypeError, builtin len
# exercises: update_all_slots
# since: 3.9
class A:
    pass
class B:
    def __len__(self):
        return 3
class C(A):
    pass
C.__bases__ = (B,)
print(len(C()))
C.__bases__ = (A,)
try:
    len(C())
except TypeError:
    print("TypeError")
