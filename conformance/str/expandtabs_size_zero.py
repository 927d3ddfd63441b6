# A size of zero or less deletes tabs.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since:
print("a\tb".expandtabs(0), "a\tb".expandtabs(-2))
