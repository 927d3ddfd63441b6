# dir turns the result of __dir__ into a sorted list.
# level: language
# needs:
# exercises: _dir_object
# since:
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
