# keepends leaves each break on its line.
# level: language
# needs: keyword-arguments
# exercises: splitlines
# since: 3.9
print("a\r\nb\rc\n\nd".splitlines(keepends=True))
