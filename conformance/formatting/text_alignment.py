# Text is aligned left by default, and centring favours the right.
# level: language
# needs:
# exercises: format_string_internal
# since:
print([format("a", "3"), format("a", ">3"), format("a", "^4"), format("abc", "2")])
