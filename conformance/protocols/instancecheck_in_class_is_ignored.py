# __instancecheck__ in a class serves its instances, not the class.
# level: language
# needs: functions, classes, builtin isinstance
# exercises: object_recursive_isinstance
# since: 3.9
class C:
    def __instancecheck__(self, x):
        return True
print(isinstance(1, C), isinstance(1, C()))
