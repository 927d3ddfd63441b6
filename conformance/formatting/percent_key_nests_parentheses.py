# A key may be empty, or hold balanced parentheses.
# level: language
# needs: exceptions, builtin ValueError
# exercises: unicode_format_arg_parse
# since: 3.9
print("%((a)b)s %()s" % {"(a)b": 1, "": 2})
try:
    "%((a)s" % {}
except ValueError:
    print("ValueError")
