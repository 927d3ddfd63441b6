# Methods read a subclass's characters without its __getitem__ or __len__.
# level: language
# needs: functions, classes, inheritance, builtin list, builtin str
# exercises: unicode_upper_impl
# since: 3.9
class S(str):
    def __len__(self):
        return 0

    def __getitem__(self, i):
        return "?"


print(S("ab").upper(), S("ab").find("b"), list(S("ab")), S("ab").center(4, "*"))
