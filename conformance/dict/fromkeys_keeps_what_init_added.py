# fromkeys calls the class without arguments, and adds to its contents.
# level: language
# needs: functions, classes, inheritance, builtin dict
# exercises: _PyDict_FromKeys
# since: 3.9
class D(dict):
    def __init__(self):
        self["init"] = 1


print(D.fromkeys({"k": 0}))
