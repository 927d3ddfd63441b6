# A subclass of OSError with its own __init__ has only the arguments that it passes up.
# level: detail
# needs: functions, keyword-arguments, keyword-only, classes, inheritance, builtin OSError, builtin super
# exercises: oserror_use_init
# since: 3.9
class Own(OSError):
    def __init__(self, key, *, more):
        print(self.args, self.errno)
        super().__init__(2, key)


error = Own("a", more=1)
print(error.args, error)
