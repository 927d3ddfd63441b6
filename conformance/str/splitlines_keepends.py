# keepends leaves each break on its line.
# level: language
# needs:
# exercises: splitlines
# since:
print("a\r\nb\rc\n\nd".splitlines(keepends=True))
