# Special methods are gathered from all bases, in MRO order.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin len
# exercises: update_one_slot
# since: 3.9
class A:
    def __len__(self):
        return 1
class B:
    def __len__(self):
        return 2
    def __neg__(self):
        return "B"
class C(A, B):
    pass
print(len(C()), -C())
