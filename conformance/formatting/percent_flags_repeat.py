# Flags may come in any order, and more than once.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since: 3.9
for flags in "0+", "+0", "--", "000":
    print([("%" + flags + "4d") % 1])
