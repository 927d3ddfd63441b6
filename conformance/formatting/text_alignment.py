# Text is aligned left by default, and centring favours the right.
# level: language
# needs: builtin format
# exercises: format_string_internal
# since: 3.9
print([format("a", "3"), format("a", ">3"), format("a", "^4"), format("abc", "2")])
