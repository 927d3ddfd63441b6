# A __new__ assigned after the class was made is used.
# level: language
# needs: functions, classes
# exercises: slot_tp_new
# since: 3.9
class C:
    pass
def new(cls):
    return "made"
C.__new__ = new
print(C())
