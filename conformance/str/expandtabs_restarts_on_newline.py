# LF and CR reset the column, and form feed does not.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since: 3.9
print(["ab\r\t.".expandtabs(4), "ab\n\t.".expandtabs(4), "ab\f\t.".expandtabs(4)])
