# __new__ can change which __init__ runs.
# level: language
# needs: functions, classes, builtin object
# exercises: type_call
# since: 3.9
class C:
    def __new__(cls):
        cls.__init__ = replacement
        return object.__new__(cls)
    def __init__(self):
        print("original")
def replacement(self):
    print("replacement")
C()
