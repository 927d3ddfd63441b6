# bytes calls __bytes__, which must return bytes.
# level: language
# needs:
# exercises: PyObject_Bytes
# since:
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
