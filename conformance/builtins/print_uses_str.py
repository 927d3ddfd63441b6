# print converts with __str__ and not __format__ or __repr__.
# level: language
# needs: functions, keyword-arguments, classes
# exercises: PyFile_WriteObject
# since: 3.9
class C:
    def __str__(self):
        return "str"
    def __repr__(self):
        return "repr"
    def __format__(self, s):
        return "format"
print(C(), file=None)
