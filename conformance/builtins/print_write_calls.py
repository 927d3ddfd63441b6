# print writes each piece separately, even an empty one, and looks up write each time.
# level: detail
# needs: functions, lambda, keyword-arguments, decorators, classes, builtin property, builtin repr
# exercises: builtin_print_impl
# since: 3.9
class F:
    @property
    def write(self):
        print("lookup", end=" ")
        return lambda s: print(repr(s))
print(1, 2, sep="", end="", file=F())
