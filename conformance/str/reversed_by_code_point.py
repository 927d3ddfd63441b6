# reversed walks code points from the end.
# level: language
# needs:
# exercises: unicode_getitem
# since:
print(list(reversed("a\U0001f600b")))
