# %d shows an int subclass's value, and %s its own text.
# level: language
# needs:
# exercises: mainformatlong
# since:
class N(int):
    def __repr__(self):
        return "repr"

    def __str__(self):
        return "str"


print("%d %x %s %r" % ((N(10),) * 4))
