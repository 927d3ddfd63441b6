# __instancecheck__ in a class serves its instances, not the class.
# level: language
# needs:
# exercises: object_recursive_isinstance
# since:
class C:
    def __instancecheck__(self, x):
        return True
print(isinstance(1, C), isinstance(1, C()))
