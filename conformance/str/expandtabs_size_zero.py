# A size of zero or less deletes tabs.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since: 3.9
print("a\tb".expandtabs(0), "a\tb".expandtabs(-2))
