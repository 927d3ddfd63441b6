# A table is read through __getitem__, so __missing__ applies.
# level: language
# needs:
# exercises: charmaptranslate_lookup
# since:
class Table(dict):
    def __missing__(self, key):
        return "."


print("abc".translate(Table({98: "B"})))
