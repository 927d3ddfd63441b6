# Columns start again after either kind of line end.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since:
for size in 4, 1, 0, -1:
    print(repr("a\tbcde\t\rf\t\n\t€".expandtabs(size)), b"a\tb\r\tc".expandtabs(tabsize=size))
