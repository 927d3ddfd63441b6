# Columns start again after either kind of line end.
# level: language
# needs: keyword-arguments, bytes, builtin repr
# exercises: unicode_expandtabs_impl
# since: 3.9
for size in 4, 1, 0, -1:
    print(repr("a\tbcde\t\rf\t\n\t€".expandtabs(size)), b"a\tb\r\tc".expandtabs(tabsize=size))
