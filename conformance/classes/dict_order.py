# The implicit entries of a class's dict have a fixed order.
# level: detail
# needs: functions, classes, builtin list, builtin type
# exercises: type_new_set_attrs
# since: 3.13
class C:
    x = 1
    def __eq__(self, o):
        pass
print(list(C.__dict__))
print(list(type("D", (), {"__slots__": ("b", "a")}).__dict__))
