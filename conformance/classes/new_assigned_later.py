# A __new__ assigned after the class was made is used.
# level: language
# needs:
# exercises: slot_tp_new
# since:
class C:
    pass
def new(cls):
    return "made"
C.__new__ = new
print(C())
