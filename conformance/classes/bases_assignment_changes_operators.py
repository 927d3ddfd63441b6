# Special methods follow an assignment to __bases__.
# level: language
# needs:
# exercises: update_all_slots
# since:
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
