# Any object with __getitem__ serves as the mapping.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
class M:
    def __getitem__(self, key):
        return key * 2


print("%(ab)s" % M())
