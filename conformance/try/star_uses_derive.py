# except* builds its parts with the group's derive.
# level: language
# needs:
# exercises: exceptiongroup_subset
# since:
class G(ExceptionGroup):
    def derive(self, excs):
        return G("derived", excs)
try:
    raise G("g", [KeyError(), ValueError()])
except* KeyError as g:
    print(type(g) is G, g.message)
except* ValueError:
    pass
