# A subclass of set may take other arguments in __init__.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, builtin list, builtin set
# exercises: set_new
# since: 3.9
class S(set):
    def __init__(self, a, b, tag):
        set.__init__(self, (a, b))
        self.tag = tag


s = S(1, 1, tag="t")
print(list(s), s.tag)
