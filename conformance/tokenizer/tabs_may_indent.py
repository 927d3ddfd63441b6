# Tabs indent when used consistently.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
exec("if 1:\n\tif 1:\n\t\tprint(1)\n\tprint(2)\n")
