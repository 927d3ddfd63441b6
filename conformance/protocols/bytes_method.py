# bytes calls __bytes__, which must return bytes.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin bytes
# exercises: PyObject_Bytes
# since: 3.9
class C:
    def __bytes__(self):
        return result
result = b"ok"
print(bytes(C()))
result = "text"
try:
    bytes(C())
except TypeError:
    print("TypeError")
