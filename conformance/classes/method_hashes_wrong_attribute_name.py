# A bound method's __getattribute__ hashes a name that is no string before it refuses it.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError
# exercises: method_getattro
# since: 3.9
class Name:
    def __hash__(self):
        print("hash")
        return 1
try:
    Name().__hash__.__getattribute__(Name())
except TypeError as error:
    print(error)
