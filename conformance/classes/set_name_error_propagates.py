# An error in __set_name__ comes out as it is.
# level: language
# needs: functions, classes, exceptions, builtin KeyError, builtin type
# exercises: type_new_set_names
# since: 3.12
class D:
    def __set_name__(self, owner, name):
        raise KeyError
try:
    type("C", (), {"d": D()})
except KeyError:
    print("KeyError")
