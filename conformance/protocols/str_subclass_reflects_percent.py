# A str subclass's __rmod__ comes before formatting.
# level: language
# needs:
# exercises: binary_op1
# since:
class S(str):
    def __rmod__(self, o):
        return "rmod"
print("%s" % S("x"))
