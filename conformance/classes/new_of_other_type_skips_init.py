# __init__ is not called when __new__ returns a stranger.
# level: language
# needs: functions, classes
# exercises: type_call
# since: 3.9
class Other:
    def __init__(self):
        print("other init")
other = Other()
class C:
    def __new__(cls):
        return other
    def __init__(self):
        print("init")
print(C() is other)
