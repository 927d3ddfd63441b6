# A descriptor with only __set__ refuses del.
# level: language
# needs: functions, del, classes, descriptors, exceptions, builtin AttributeError
# exercises: slot_tp_descr_set
# since: 3.9
class D:
    def __set__(self, obj, v):
        pass
class C:
    d = D()
try:
    del C().d
except AttributeError:
    print("AttributeError")
