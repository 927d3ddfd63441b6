# A missing key raises KeyError.
# level: language
# needs: exceptions, builtin KeyError
# exercises: unicode_format_arg_parse
# since: 3.9
try:
    "%(a)s" % {}
except KeyError:
    print("KeyError")
