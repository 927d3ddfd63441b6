# __class__ is unbound until the class exists.
# level: language
# needs: functions, classes, exceptions, builtin NameError
# exercises: drop_class_free
# since: 3.9
class C:
    def m():
        return __class__
    try:
        m()
    except NameError:
        print("NameError")
