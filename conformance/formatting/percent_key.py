# A key in parentheses selects from a mapping, any number of times.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since: 3.9
print("%(a)s %(b)03d %(a)r" % {"a": "x", "b": 7})
