# + and space mark a positive number, and + wins.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
print("[%+d][% d][% +d][%+d][% d]" % (1, 1, 1, -1, -1))
