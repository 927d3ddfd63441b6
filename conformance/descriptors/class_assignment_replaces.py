# Assigning on the class replaces a descriptor without calling __set__.
# level: language
# needs: functions, classes, descriptors
# exercises: type_setattro
# since: 3.9
class D:
    def __set__(self, obj, v):
        print("set")
class C:
    d = D()
C.d = 1
print(C().d)
