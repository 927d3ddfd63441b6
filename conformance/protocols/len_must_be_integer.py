# __len__ must return something with __index__.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin len
# exercises: slot_sq_length
# since: 3.9
class N:
    def __index__(self):
        return 3
class C:
    def __len__(self):
        return result
result = N()
print(len(C()))
result = 3.0
try:
    len(C())
except TypeError:
    print("TypeError")
