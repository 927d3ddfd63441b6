# format_map reads the mapping itself, so __missing__ applies.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, builtin dict
# exercises: do_string_format_map
# since: 3.9
class M(dict):
    def __missing__(self, key):
        return key.upper()


print("{a}{b}".format_map(M(a=1)))
