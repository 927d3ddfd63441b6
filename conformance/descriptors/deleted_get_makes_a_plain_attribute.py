# Once its class loses __get__, an object is found as itself.
# level: detail
# needs: functions, del, classes, descriptors, builtin type
# exercises: slot_tp_descr_get
# since: 3.9
class Descriptor:
    def __get__(self, instance, owner):
        return "got"
class A:
    x = Descriptor()
print(A.x)
del Descriptor.__get__
print(type(A.x).__name__)
