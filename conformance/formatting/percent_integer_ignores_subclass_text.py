# %d shows an int subclass's value, and %s its own text.
# level: language
# needs: functions, classes, inheritance, builtin int
# exercises: mainformatlong
# since: 3.9
class N(int):
    def __repr__(self):
        return "repr"

    def __str__(self):
        return "str"


print("%d %x %s %r" % ((N(10),) * 4))
