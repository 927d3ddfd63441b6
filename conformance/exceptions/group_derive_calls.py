# split derives both sides, subgroup only one, and the result must be a group.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: exceptiongroup_subset
# since: 3.11
class G(ExceptionGroup):
    def derive(self, excs):
        print(excs)
        return ExceptionGroup("d", excs) if good else 1
g = G("m", [KeyError(), ValueError()])
good = True
g.split(ValueError)
g.subgroup(ValueError)
good = False
try:
    g.split(KeyError)
except TypeError as e:
    print(e)
