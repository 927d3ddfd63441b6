# __delete__ without __set__ makes a data descriptor that cannot be set.
# level: language
# needs: functions, del, classes, descriptors, exceptions, builtin AttributeError
# exercises: slot_tp_descr_set
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return "descriptor"
    def __delete__(self, obj):
        print("delete")
class C:
    d = D()
c = C()
c.__dict__["d"] = 1
print(c.d)
del c.d
try:
    c.d = 2
except AttributeError:
    print("AttributeError")
