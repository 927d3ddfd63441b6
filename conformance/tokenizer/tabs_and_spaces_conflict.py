# Indentation whose meaning depends on the width of a tab is a TabError.
# level: language
# needs: exceptions, builtin TabError, builtin exec
# exercises: tok_get_normal_mode
# since: 3.9
try:
    exec("if 1:\n\tx = 1\n        y = 2\n")
except TabError:
    print("TabError")
