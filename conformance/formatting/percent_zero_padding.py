# Zeros go after the sign, and - turns them off.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
print("[%05d][%+05d][%-05d][% 05d]" % (-12, 12, 12, 12))
