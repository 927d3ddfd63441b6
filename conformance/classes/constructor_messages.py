# object's complaints about arguments depend on what the class overrides.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, classes, exceptions, builtin TypeError, builtin super
# exercises: object_new
# since: 3.9
class Plain:
    pass
class Init:
    def __init__(self, *a):
        super().__init__(*a)
class New:
    def __new__(cls, *a):
        return super().__new__(cls, *a)
class Value:
    def __init__(self):
        return 1
try:
    Plain(1)
except TypeError as e:
    print(e)
try:
    Plain().__init__(1)
except TypeError as e:
    print(e)
try:
    Init(1)
except TypeError as e:
    print(e)
try:
    New(1)
except TypeError as e:
    print(e)
try:
    Value()
except TypeError as e:
    print(e)
