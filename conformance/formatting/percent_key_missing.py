# A missing key raises KeyError.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
try:
    "%(a)s" % {}
except KeyError:
    print("KeyError")
