# A tab reaches the next multiple of the size.
# level: language
# needs: keyword-arguments
# exercises: unicode_expandtabs_impl
# since: 3.9
print(["a\tb".expandtabs(), "abcd\te\t\tf".expandtabs(4), "\u20ac\t.".expandtabs(tabsize=3)])
