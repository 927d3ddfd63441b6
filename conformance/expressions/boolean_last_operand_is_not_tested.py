# The truth of the last operand of and or or is not asked.
# level: language
# needs: functions, classes, exceptions, builtin KeyError
# exercises: codegen_boolop
# since: 3.9
class C:
    def __bool__(self):
        raise KeyError
c = C()
print((1 and c) is c, (0 or c) is c)
