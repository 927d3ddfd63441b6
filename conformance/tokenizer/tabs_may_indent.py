# Tabs indent when used consistently.
# level: language
# needs: builtin exec
# exercises: tok_get_normal_mode
# since: 3.9
exec("if 1:\n\tif 1:\n\t\tprint(1)\n\tprint(2)\n")
