# The table is asked once for each distinct ASCII character, and each time for others.
# level: detail
# needs: functions, classes
# exercises: unicode_fast_translate
# since: 3.9
class Table:
    def __getitem__(self, key):
        print(key)
        return key


"aba".translate(Table())
"a\xe9a".translate(Table())
