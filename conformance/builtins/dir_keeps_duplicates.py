# dir sorts what __dir__ gives without removing duplicates or checking types.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin dir
# exercises: _dir_object
# since: 3.9
class C:
    def __dir__(self):
        return result
result = 3, 1, 1
print(dir(C()))
result = 1, "a"
try:
    dir(C())
except TypeError as e:
    print(e)
