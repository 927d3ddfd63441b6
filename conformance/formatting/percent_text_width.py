# Text is padded with spaces, on the left unless - is given.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
print("[%4s][%-4s][%04s][%1s]" % ("ab", "ab", "ab", "ab"))
