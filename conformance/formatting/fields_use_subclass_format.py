# A subclass of a built-in is formatted by its own method.
# level: language
# needs: functions, classes, inheritance, builtin int
# exercises: render_field
# since: 3.9
class N(int):
    def __format__(self, spec):
        return "N"


print("{} {:d}".format(N(1), N(1)))
