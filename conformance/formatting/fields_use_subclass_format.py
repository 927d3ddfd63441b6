# A subclass of a built-in is formatted by its own method.
# level: language
# needs:
# exercises: render_field
# since:
class N(int):
    def __format__(self, spec):
        return "N"


print("{} {:d}".format(N(1), N(1)))
