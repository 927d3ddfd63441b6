# A class with __eq__ and no __hash__ is unhashable.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin hash
# exercises: type_ready_set_hash
# since: 3.9
class C:
    def __eq__(self, o):
        return True
print(C.__hash__)
try:
    hash(C())
except TypeError:
    print("TypeError")
