# What mro() returns is checked for emptiness, classes and layout.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin TypeError, builtin list, builtin type
# exercises: mro_check
# since: 3.10
class M(type):
    def mro(cls):
        return result
for result in [], [1], [list], None:
    try:
        M("C", (), {})
    except TypeError as e:
        print(e)
