# An empty specification uses a subclass's __str__.
# level: language
# needs: functions, classes, inheritance, builtin float, builtin format, builtin int
# exercises: format_obj
# since: 3.9
class N(int):
    def __str__(self):
        return "int"


class F(float):
    def __str__(self):
        return "float"


print(format(N(1)), format(F(1)), format(N(1), "d"), format(F(1), "3"))
