# __init__ is not called when __new__ returns a stranger.
# level: language
# needs:
# exercises: type_call
# since:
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
