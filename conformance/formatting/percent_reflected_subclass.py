# A str subclass on the right can take over %.
# level: language
# needs:
# exercises: unicode_mod
# since:
class S(str):
    def __rmod__(self, other):
        return "taken"


print("%s" % S("a"))
