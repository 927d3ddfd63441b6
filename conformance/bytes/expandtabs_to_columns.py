# A tab reaches the next stop, counted from the last line break.
# level: language
# needs: keyword-arguments, bytes
# exercises: stringlib_expandtabs_impl
# since: 3.9
print(b"a\tb\r\tc".expandtabs(4), b"\t".expandtabs(), b"a\tb".expandtabs(tabsize=0))
