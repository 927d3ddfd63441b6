# An empty specification uses a subclass's __str__.
# level: language
# needs:
# exercises: format_obj
# since:
class N(int):
    def __str__(self):
        return "int"


class F(float):
    def __str__(self):
        return "float"


print(format(N(1)), format(F(1)), format(N(1), "d"), format(F(1), "3"))
