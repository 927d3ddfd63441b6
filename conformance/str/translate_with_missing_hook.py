# A table is read through __getitem__, so __missing__ applies.
# level: language
# needs: functions, classes, inheritance, builtin dict
# exercises: charmaptranslate_lookup
# since: 3.9
class Table(dict):
    def __missing__(self, key):
        return "."


print("abc".translate(Table({98: "B"})))
