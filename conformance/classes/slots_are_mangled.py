# A private slot is mangled.
# level: language
# needs: functions, classes, slots
# exercises: type_new_copy_slots
# since: 3.9
class C:
    __slots__ = ("__x",)
    def __init__(self):
        self.__x = 1
print(C()._C__x, C.__slots__)
