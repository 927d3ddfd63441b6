# dir turns the result of __dir__ into a sorted list.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin dir, builtin iter
# exercises: _dir_object
# since: 3.9
class C:
    def __dir__(self):
        return result
result = iter("bca")
print(dir(C()))
result = 1
try:
    dir(C())
except TypeError:
    print("TypeError")
