# A str subclass's __rmod__ comes before formatting.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: binary_op1
# since: 3.9
class S(str):
    def __rmod__(self, o):
        return "rmod"
print("%s" % S("x"))
