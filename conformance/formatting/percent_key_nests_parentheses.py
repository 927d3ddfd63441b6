# A key may be empty, or hold balanced parentheses.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
print("%((a)b)s %()s" % {"(a)b": 1, "": 2})
try:
    "%((a)s" % {}
except ValueError:
    print("ValueError")
