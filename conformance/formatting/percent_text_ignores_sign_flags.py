# Sign flags do nothing to text.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
print("[%+s][% s][%#s][%05s]" % (1, 1, 1, -1))
