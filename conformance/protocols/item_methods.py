# Subscription, assignment and del call three methods.
# level: language
# needs: functions, del, classes
# exercises: slot_mp_ass_subscript
# since: 3.9
class C:
    def __getitem__(self, k):
        print("get", k)
    def __setitem__(self, k, v):
        print("set", k, v)
    def __delitem__(self, k):
        print("del", k)
c = C()
c[1]
c["a"] = 2
del c[3, 4]
