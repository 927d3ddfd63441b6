# Flags may come in any order, and more than once.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
print("[%0+5d][%+05d][%--3d][%00003d]" % (1, 1, 1, 1))
