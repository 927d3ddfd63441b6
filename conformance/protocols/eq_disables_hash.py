# A class with __eq__ and no __hash__ is unhashable.
# level: language
# needs:
# exercises: type_ready_set_hash
# since:
class C:
    def __eq__(self, o):
        return True
print(C.__hash__)
try:
    hash(C())
except TypeError:
    print("TypeError")
