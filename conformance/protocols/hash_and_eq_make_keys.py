# Objects with equal hashes that compare equal are one key.
# level: language
# needs: functions, classes, builtin hash
# exercises: PyObject_Hash
# since: 3.9
class K:
    def __hash__(self):
        return hash(1)
    def __eq__(self, o):
        return o == 1
print({1: "one"}[K()])
