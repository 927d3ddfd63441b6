# Any object with __getitem__ serves as the mapping.
# level: language
# needs: functions, classes
# exercises: unicode_format_arg_parse
# since: 3.9
class M:
    def __getitem__(self, key):
        return key * 2


print("%(ab)s" % M())
