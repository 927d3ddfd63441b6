# A tab reaches the next multiple of the size.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since:
print(["a\tb".expandtabs(), "abcd\te\t\tf".expandtabs(4), "\u20ac\t.".expandtabs(tabsize=3)])
