# except* builds its parts with the group's derive.
# level: language
# needs: functions, classes, inheritance, exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin ValueError, builtin type
# exercises: exceptiongroup_subset
# since: 3.11
class G(ExceptionGroup):
    def derive(self, excs):
        return G("derived", excs)
try:
    raise G("g", [KeyError(), ValueError()])
except* KeyError as g:
    print(type(g) is G, g.message)
except* ValueError:
    pass
