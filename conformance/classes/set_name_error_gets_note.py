# An error in __set_name__ gets a note that says where.
# level: detail
# needs: functions, classes, exceptions, builtin ValueError
# exercises: type_new_set_names
# since: 3.12
class D:
    def __set_name__(self, owner, name):
        raise ValueError("no")
try:
    class C:
        field = D()
except ValueError as e:
    print(e, e.__notes__)
