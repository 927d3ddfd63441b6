# reversed walks code points from the end.
# level: language
# needs: builtin list, builtin reversed
# exercises: unicode_getitem
# since: 3.9
print(list(reversed("a\U0001f600b")))
